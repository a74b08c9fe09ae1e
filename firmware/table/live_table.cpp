#include "firmware/table/live_table.hpp"

#include <future>

#include "engine/game/amend.hpp"
#include "engine/referee/roles.hpp"
#include "engine/referee/view.hpp"

namespace kiroku {
namespace {

bool is_locked_out(const Command& command, const Referee& referee) {
    const TableView& view = referee.view();
    if (const auto* settings = std::get_if<Settings>(&command)) {
        return changes_lockable({view.open_terms(), view.preferences}, *settings);
    }
    if (const auto* next = std::get_if<command::NextGame>(&command)) {
        return changes_lockable({view.next, view.preferences}, next->settings);
    }
    const auto* mend = std::get_if<command::Mend>(&command);
    const Edit* edit = mend != nullptr ? &mend->edit : std::get_if<Edit>(&command);
    return edit != nullptr && is_lockable(*edit, referee.game(), view.preferences);
}

}  // namespace

LiveTable::LiveTable(const Options& options, Library& library, PictureStore& pictures, Show show)
    : library_(library),
      show_(std::move(show)),
      locked_(options.locked),
      is_tournament_(options.is_tournament),
      recorder_(library, options.house, options.seed, options.name),
      pipeline_(recorder_.opening(), options.size),
      sitting_(pipeline_.sitting()),
      began_(sitting_.now()),
      pictures_(pictures),
      seater_(recorder_,
              [this](const Command& command) {
                  return obey({{command, Author::hall}}).kind == Outcome::Kind::done;
              }),
      now_(sitting_.now()),
      analyst_(worker_,
               [this](const Analysis& analysis) {
                   sitting_.learn(analysis, recorder_);
                   publish();
                   serve_jobs();
               }),
      opponent_(options.program, worker_, [this](const command::ProgramAnswer& answer) {
          obey({{answer, Author::program}});
      }) {
    if (!options.name.empty()) sender_.emplace(began_, steady_time());
    recorder_.save(sitting_.referee());
    saved_revision_ = sitting_.revision();
    saved_at_ = now();
    pictures_.follow(recorder_.uid(), sitting_.view(), {});
    snapshot_ = snapshot_now(0, library.warning());
    worker_.post([this] {
        analyst_.follow(sitting_.referee().question());
        opponent_.follow(recorder_.game(), sitting_.view());
    });
}

LiveTable::~LiveTable() {
    worker_.finish();
    sitting_.catch_up(recorder_);
    recorder_.save(sitting_.referee());
}

std::shared_ptr<const TableSnapshot> LiveTable::snapshot() const {
    const std::lock_guard lock(mutex_);
    return snapshot_;
}

bool LiveTable::await(std::function<bool()> task) {
    const auto done = std::make_shared<std::promise<bool>>();
    std::future<bool> result = done->get_future();
    worker_.post([task = std::move(task), done] { done->set_value(task()); });
    return result.get();
}

bool LiveTable::see(const Shot& shot) {
    return await([this, shot] { return step(shot); });
}

void LiveTable::see(const cv::Mat& picture, const Stamp& stamp) {
    await([this, picture, stamp] {
        const auto time = sender_ ? sender_->place(stamp, sitting_.now(), steady_time()) : std::nullopt;
        return time && step({*time - began_, picture});
    });
}

void LiveTable::keep_time() {
    worker_.post([this] { publish(); });
}

bool LiveTable::step(const Shot& shot) {
    for (const Command& press : shot.presses) jobs_.push_back({{press, Author::buttons}});
    serve_jobs();
    const std::optional<Sighting> sighting = pipeline_.step({vision::Pyramid(shot.picture), shot.time}, recorder_);
    if (!sender_) now_ = sitting_.now();
    latest_.set({shot.picture, pipeline_.corners(), sighting});
    publish();
    return sighting.has_value();
}

void LiveTable::send(Job job) {
    worker_.post([this, job = std::move(job)] {
        if (job.revision && (job.revision != snapshot()->revision || !jobs_.empty())) {
            return job.done({Outcome::Kind::stale, say::table_has_changed});
        }
        jobs_.push_back(job);
        serve_jobs();
    });
}

void LiveTable::offer(Seating seating) {
    worker_.post([this, seating = std::move(seating)] {
        seater_.offer(seating);
        has_offer_ = true;
        seat_players();
    });
}

void LiveTable::seat_players() {
    const std::string pairing = recorder_.pairing();
    seater_.follow(TableView(sitting_.view()));
    if (recorder_.pairing() != pairing) recorder_.save(sitting_.referee());
    publish();
}

void LiveTable::serve_jobs() {
    for (;; jobs_.pop_front()) {
        const auto question = sitting_.referee().question();
        if (question && question->kind != Question::Kind::estimate) return;
        // A reply waits for the estimate too, unless another command is waiting.
        if (!question || !jobs_.empty()) {
            for (const Task& reply : std::exchange(replies_, {})) reply();
        }
        if (jobs_.empty()) return;
        replies_.emplace_back([done = jobs_.front().done, outcome = obey(jobs_.front())] { done(outcome); });
    }
}

Phrase LiveTable::objection_to(const Order& order) const {
    if (order.author != Author::buttons && order.author != Author::page) return {};
    if (is_tournament_ && !may_order(Role::player, order.command, snapshot()->view)) return say::only_the_director;
    return locked_ && is_locked_out(order.command, sitting_.referee()) ? say::setting_is_locked : Phrase();
}

LiveTable::Outcome LiveTable::obey(const Job& job) {
    if (job.game && job.game != recorder_.game()) return {Outcome::Kind::elsewhere, say::another_game};
    if (!job.premise.holds_for(sitting_.referee().game())) return {Outcome::Kind::stale, say::game_has_changed};
    try {
        if (const Phrase cause = objection_to(job.order); !cause.empty()) return {Outcome::Kind::forbidden, cause};
        if (sender_) sitting_.wait_until(sender_->now(steady_time()), recorder_);
        sitting_.obey(job.order, recorder_);
    } catch (const InputError& error) {
        return {Outcome::Kind::refused, error.reason()};
    }
    // The moves of a game that is taken up again have had their pictures, apart from those played meanwhile.
    if (std::holds_alternative<command::GoBack>(job.order.command)) {
        pictures_.follow(recorder_.uid(), {.record = recorder_.opening().game.record}, {});
    }
    // An edit may change the game and leave the view as it was.
    saved_at_ = long_ago;
    publish();
    return {};
}

bool LiveTable::is_phone_silent() const {
    constexpr Seconds longest_pause{8};
    return sender_ && sender_->silence(steady_time()) > longest_pause;
}

Prompt LiveTable::prompt() const {
    // While pictures are coming, the referee may yet see that the move was made in time.
    constexpr Seconds between_pictures{0.5};
    const TableView& view = sitting_.view();
    if (!sender_ || sender_->silence(steady_time()) < between_pictures) return view.prompt;
    if (!is_phone_silent() && view.prompt.kind != Prompt::Kind::none) return view.prompt;
    const auto silence = is_phone_silent() ? std::optional(Obstacle::silent_phone) : std::nullopt;
    if (const auto colour = fallen_flag(view, now())) {
        return {.kind = Prompt::Kind::flag, .colour = colour, .obstacle = silence};
    }
    if (!silence || view.phase == Phase::finished || view.phase == Phase::marking) return view.prompt;
    return {.kind = Prompt::Kind::camera, .obstacle = silence};
}

std::shared_ptr<const TableSnapshot> LiveTable::snapshot_now(int revision, Phrase warning) const {
    TableSnapshot made{recorder_.game(), sitting_.view(), revision, std::move(warning), is_phone_silent()};
    made.view.prompt = prompt();
    made.view.is_paired = seater_.has_paired(made.view);
    made.seats = seater_.status(made.view);
    return std::make_shared<const TableSnapshot>(std::move(made));
}

void LiveTable::publish() {
    if (sender_) now_ = sender_->now(steady_time());
    // A running clock is saved now and then, and so are inputs that have changed nothing yet.
    constexpr Seconds save_every{10};
    const auto before = snapshot();
    const std::optional<Clock>& clock = sitting_.view().clock;
    const bool is_due = now() - saved_at_ >= save_every;
    if (is_due && clock && clock->running && sitting_.view().prompt.kind != Prompt::Kind::flag) {
        sitting_.catch_up(recorder_);
    }

    const bool is_changed = std::exchange(saved_revision_, sitting_.revision()) != sitting_.revision();
    const int restorations = library_.restorations();
    const bool may_have_moved = std::exchange(restorations_, restorations) != restorations;
    if (is_changed || may_have_moved || (is_due && recorder_.has_unsaved_inputs()) ||
        library_.warning() != before->warning) {
        recorder_.save(sitting_.referee());
        saved_at_ = now();
    }
    const Phrase warning = library_.warning();
    if (is_changed || warning != before->warning || recorder_.game() != before->game ||
        prompt() != before->view.prompt || is_phone_silent() != before->is_phone_silent ||
        seater_.has_paired(sitting_.view()) != before->view.is_paired ||
        seater_.status(sitting_.view()) != before->seats) {
        const auto next = snapshot_now(before->revision + 1, warning);
        {
            const std::lock_guard lock(mutex_);
            snapshot_ = next;
        }
        show_(next);
        opponent_.follow(next->game, next->view);
        pictures_.follow(recorder_.uid(), next->view, latest_.get());
        if (has_offer_) worker_.post([this] { seat_players(); });
    }
    analyst_.follow(sitting_.referee().question());
}

}  // namespace kiroku
