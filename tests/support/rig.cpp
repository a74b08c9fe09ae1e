#include "tests/support/rig.hpp"

#include "firmware/devices/pacer.hpp"
#include "tests/support/diagrams.hpp"

namespace kiroku::test {

void wait_until(const std::function<bool()>& has_happened, const std::string& what) {
    for (const Seconds deadline = steady_time() + Seconds(120); !has_happened();) {
        if (steady_time() > deadline) throw std::runtime_error("waited in vain for " + what);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

class Rig::PuppetCamera final : public Camera {
public:
    PuppetCamera(Rig& rig, double speed) : rig_(rig), pacer_(speed) {}

    Shot next(bool /*has_board*/) override {
        while (rig_.is_held_up_) std::this_thread::sleep_for(frame_time);
        const Seconds now = pacer_.next();
        const std::lock_guard lock(rig_.mutex_);
        rig_.shot_at_ = steady_time();
        return {now, rig_.camera_works_ ? rig_.picture_ : cv::Mat()};
    }

private:
    Rig& rig_;
    Pacer pacer_;
};

Rig::Rig(Config config, const Board& board, double speed) : studio_(board.size(), 1), board_(board) {
    lay_out(board);
    config.listen = "127.0.0.1";
    config.port = 0;
    const Peripherals peripherals{[this](const ui::Bitmap& screen) {
                                      const std::lock_guard lock(mutex_);
                                      shown_ = {screen, steady_time(), shot_at_};
                                      return true;
                                  },
                                  [this] { return take_presses(); },
                                  [this](int hertz) {
                                      const std::lock_guard lock(mutex_);
                                      if (hertz > 0) notes_.push_back(hertz);
                                  }};
    appliance_ = std::make_unique<Appliance>(
        config, Appliance::Parts{std::make_unique<PuppetCamera>(*this, speed), peripherals});
    await([](const TableView& view) { return view.phase != Phase::looking; }, "the board");
    thread_ = std::thread([this] { appliance_->loop().run(); });
}

Rig::~Rig() {
    is_held_up_ = false;
    appliance_->loop().stop();
    thread_.join();
}

void Rig::lay_out(const Board& board) {
    const cv::Mat picture = studio_.shoot(board_ = board);
    const std::lock_guard lock(mutex_);
    picture_ = picture;
}

void Rig::play(std::string_view moves) {
    for (const Move move : moves_from(moves)) {
        lay_out(Position(rules::japanese, board_).after(move).board());
        await([&](const TableView& view) { return view.board == board_; }, text_of({move}));
    }
}

void Rig::set_camera_working(bool works) {
    const std::lock_guard lock(mutex_);
    camera_works_ = works;
}

void Rig::press(ui::Button button) {
    {
        const std::lock_guard lock(mutex_);
        finger_ = button;
    }
    wait_until(
        [&] {
            const std::lock_guard lock(mutex_);
            return !finger_;
        },
        "the press");
}

std::vector<ui::Button> Rig::take_presses() {
    const std::lock_guard lock(mutex_);
    if (!finger_) return {};
    if (!reading_since_) reading_since_ = steady_time();
    if (steady_time() - *reading_since_ < Seconds(0.6)) return {};
    reading_since_.reset();
    std::vector<ui::Button> presses{*finger_};
    finger_.reset();
    return presses;
}

TableView Rig::await(const std::function<bool(const TableView&)>& is_so, const std::string& what) const {
    TableView last;
    wait_until([&] { return is_so(last = view()); }, what);
    return last;
}

Rig::Shown Rig::shown() const {
    const std::lock_guard lock(mutex_);
    return shown_;
}

std::vector<int> Rig::notes() const {
    const std::lock_guard lock(mutex_);
    return notes_;
}

}  // namespace kiroku::test
