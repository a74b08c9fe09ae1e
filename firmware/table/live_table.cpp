#include "firmware/table/live_table.hpp"

#include <future>

#include "engine/settings/settings.hpp"
#include "firmware/table/resume.hpp"

namespace kiroku {

LiveTable::LiveTable(const Options& options, Library& library, Listener show)
    : library_(library),
      show_(std::move(show)),
      locked_(options.locked),
      pipeline_(reopen_table(library, options.house, options.seed), Cadence::video, options.size),
      snapshot_(std::make_shared<const TableSnapshot>(TableSnapshot{pipeline_.referee().view(), 0, library.warning()})),
      opponent_(options.program, worker_, [this](const command::ProgramAnswer& answer) { obey(answer); }) {
    worker_.post([this] { opponent_.follow(pipeline_.referee().view()); });
}

std::shared_ptr<const TableSnapshot> LiveTable::snapshot() const {
    const std::lock_guard lock(mutex_);
    return snapshot_;
}

bool LiveTable::see(const Shot& shot) {
    const auto seen = std::make_shared<std::promise<bool>>();
    std::future<bool> has_board = seen->get_future();
    worker_.post([this, shot, seen] { seen->set_value(step(shot)); });
    return has_board.get();
}

void LiveTable::send(std::vector<Command> commands, std::optional<int> revision, std::function<void(Outcome)> done) {
    worker_.post([this, commands = std::move(commands), revision, done = std::move(done)] {
        Outcome outcome;
        if (revision && revision != snapshot()->revision) {
            outcome = {Outcome::Kind::stale, "the table has changed since that revision"};
        }
        for (const Command& command : commands) {
            if (outcome.kind == Outcome::Kind::done) outcome = obey(command);
        }
        done(outcome);
    });
}

bool LiveTable::step(const Shot& shot) {
    for (const Command& press : shot.presses) obey(press);
    now_ = shot.time;
    const bool has_board = pipeline_.step({shot.picture, shot.time});
    album_.set_latest(shot.picture, pipeline_.corners());
    publish();
    return has_board;
}

LiveTable::Outcome LiveTable::obey(const Command& command) {
    Referee& referee = pipeline_.referee();
    try {
        const auto* settings = std::get_if<Settings>(&command);
        if (locked_ && settings != nullptr &&
            changes_lockable({referee.view().record.terms, referee.view().preferences}, *settings)) {
            return {Outcome::Kind::locked, "the organiser has locked that setting"};
        }
        referee.obey(command);
    } catch (const InputError& error) {
        return {Outcome::Kind::refused, error.what()};
    }
    publish();
    return {};
}

void LiveTable::publish() {
    // A running clock is saved now and then, and so is whatever the card would not take before.
    constexpr Seconds save_every{10};
    Referee& referee = pipeline_.referee();
    const bool changed = std::exchange(written_revision_, referee.revision()) != referee.revision();
    if (!changed && now() - written_at_ < save_every) return;
    write_down(referee, library_);
    written_at_ = now();

    const auto before = snapshot();
    if (!changed && library_.warning() == before->warning) return;
    const auto next =
        std::make_shared<const TableSnapshot>(TableSnapshot{referee.view(), before->revision + 1, library_.warning()});
    {
        const std::lock_guard lock(mutex_);
        snapshot_ = next;
    }
    show_(next);
    opponent_.follow(next->view);
    album_.follow(before->view, next->view);
}

}  // namespace kiroku
