#include "firmware/devices/simulated_camera.hpp"

#include "firmware/devices/pacer.hpp"
#include "vision/simulator/studio.hpp"

namespace kiroku {
namespace {

class SimulatedCamera final : public Camera {
public:
    SimulatedCamera(const sim::Plot& plot, double speed)
        : plot_(plot), pacer_(speed), studio_(plot.size, plot.seed), performance_(sim::write_script(plot)) {}

    Shot next(bool /*has_board*/) override {
        const Seconds now = pacer_.next();
        if (now - began_ > performance_.script().length) {
            ++plot_.seed;
            plot_.handicap = 0;
            performance_ = sim::Performance(sim::write_script(plot_));
            began_ = now;
        }
        const sim::Moment moment = performance_.at(now - began_);
        return {now, studio_.shoot(moment), moment.presses};
    }

private:
    sim::Plot plot_;
    Pacer pacer_;
    sim::Studio studio_;
    sim::Performance performance_;
    Seconds began_{};
};

}  // namespace

std::unique_ptr<Camera> simulated_camera(const sim::Plot& plot, double speed) {
    return std::make_unique<SimulatedCamera>(plot, speed);
}

}  // namespace kiroku
