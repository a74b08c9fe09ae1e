#pragma once

#include "firmware/app/appliance.hpp"
#include "tests/support/scratch.hpp"
#include "vision/simulator/studio.hpp"

namespace kiroku::test {

/// Waits for something that another thread does. Throws if it has not happened in two minutes.
void wait_until(const std::function<bool()>& has_happened, const std::string& what);

/// A whole appliance over a rendered board, with the test's fingers on its buttons.
class Rig {
public:
    /// It serves on this machine only, at any free port.
    explicit Rig(Config config, const Board& board = Board(9), double speed = 20);
    Rig(const Rig&) = delete;
    Rig& operator=(const Rig&) = delete;
    ~Rig();

    /// Changes the stones, with no hand in sight.
    void lay_out(const Board& board);

    /// Plays each move, lifts its captives, and waits until it is shown.
    void play(std::string_view moves);

    void set_camera_working(bool works);

    /// Stops the table's time for good, as a slow search for the board does for a while.
    void hold_up_camera() { is_held_up_ = true; }

    /// Waits until the press has been taken, which is after a moment to read the display.
    void press(ui::Button button);

    TableView await(const std::function<bool(const TableView&)>& is_so, const std::string& what) const;

    [[nodiscard]] TableView view() const { return appliance_->snapshot()->view; }
    [[nodiscard]] int port() const { return appliance_->port(); }

    struct Shown {
        ui::Bitmap screen{0, 0};
        Seconds at{};         ///< In steady time.
        Seconds last_shot{};  ///< When the camera had last given a picture.
    };
    [[nodiscard]] Shown shown() const;
    [[nodiscard]] std::vector<int> notes() const;

private:
    class PuppetCamera;

    [[nodiscard]] std::vector<ui::Button> take_presses();

    sim::Studio studio_;
    Board board_;

    mutable std::mutex mutex_;
    cv::Mat picture_;
    bool camera_works_ = true;
    std::atomic<bool> is_held_up_ = false;
    Seconds shot_at_{};
    std::optional<ui::Button> finger_;
    std::optional<Seconds> reading_since_;
    Shown shown_;
    std::vector<int> notes_;

    std::unique_ptr<Appliance> appliance_;
    std::thread thread_;
};

}  // namespace kiroku::test
