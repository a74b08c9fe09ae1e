#include "firmware/table/simulated_camera.hpp"

#include "vision/simulator/studio.hpp"

namespace kiroku {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Seconds frame_time{0.1};

class SimulatedCamera {
public:
    SimulatedCamera(const sim::Plot& plot, double speed)
        : plot_(plot),
          pause_(std::chrono::duration_cast<Clock::duration>(frame_time / speed)),
          studio_(plot.size, plot.seed),
          performance_(sim::write_script(plot)) {}

    LiveTable::Input operator()() {
        std::this_thread::sleep_until(due_);
        due_ = Clock::now() + pause_;
        const Seconds now = frames_++ * frame_time;
        if (now - began_ > performance_.script().length) {
            ++plot_.seed;
            plot_.handicap = 0;
            performance_ = sim::Performance(sim::write_script(plot_));
            began_ = now;
        }
        const sim::Moment moment = performance_.at(now - began_);
        return {{studio_.shoot(moment), now}, moment.presses};
    }

private:
    sim::Plot plot_;
    Clock::duration pause_;
    sim::Studio studio_;
    sim::Performance performance_;
    Clock::time_point due_;
    Seconds began_{};
    long frames_ = 0;
};

}  // namespace

LiveTable::Camera simulated_camera(const sim::Plot& plot, double speed) {
    return SimulatedCamera(plot, speed);
}

}  // namespace kiroku
