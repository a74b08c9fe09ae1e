#include "firmware/table/live_table.hpp"

#include <iostream>
#include <utility>

#include "engine/input_error.hpp"
#include "firmware/store/calendar.hpp"
#include "firmware/store/output_file.hpp"
#include "ui/display/screen.hpp"

namespace kiroku {

LiveTable::LiveTable(const Referee::Options& options, Camera camera, std::filesystem::path sgf_file)
    : camera_(std::move(camera)), sgf_file_(std::move(sgf_file)), pipeline_(options) {
    publish();
    step();
    thread_ = std::jthread([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) step();
    });
}

std::shared_ptr<const Showing> LiveTable::showing() const {
    const std::lock_guard lock(mutex_);
    return showing_;
}

cv::Mat LiveTable::picture() const {
    const std::lock_guard lock(mutex_);
    return picture_;
}

void LiveTable::send(Command command, std::optional<int> revision, std::function<void(Outcome)> done) {
    const std::lock_guard lock(mutex_);
    orders_.push_back({std::move(command), revision, std::move(done)});
}

void LiveTable::step() {
    const Input input = camera_();
    std::vector<Order> orders;
    {
        const std::lock_guard lock(mutex_);
        picture_ = input.frame.picture;
        orders.swap(orders_);
    }
    for (const Order& order : orders) order.done(obey(order.command, order.revision));
    for (const Command& press : input.presses) obey(press, std::nullopt);
    pipeline_.step(input.frame);
    publish();
}

LiveTable::Outcome LiveTable::obey(const Command& command, std::optional<int> revision) {
    if (revision && revision != pipeline_.referee().revision()) {
        return {Outcome::Kind::stale, "the table has changed since that revision"};
    }
    try {
        pipeline_.referee().obey(command);
    } catch (const InputError& error) {
        return {Outcome::Kind::refused, error.what()};
    }
    publish();
    return {};
}

void LiveTable::publish() {
    Referee& referee = pipeline_.referee();
    if (showing_ && showing_->revision == referee.revision()) return;
    journal_.catch_up(referee, {});
    save();
    auto next = std::make_shared<const Showing>(
        Showing{referee.view(), referee.revision(), journal_.games(), ui::Screen(referee.view()).png()});
    const std::lock_guard lock(mutex_);
    showing_ = std::move(next);
}

/// A full disk does not stop the game: the next change tries again.
void LiveTable::save() {
    const std::string text = journal_.sgf(date_of(std::time(nullptr)));
    if (text == saved_) return;
    try {
        write_whole(sgf_file_, text);
        saved_ = text;
        warned_ = false;
    } catch (const InputError& error) {
        if (!std::exchange(warned_, true)) std::cerr << "kiroku: " << error.what() << '\n';
    }
}

}  // namespace kiroku
