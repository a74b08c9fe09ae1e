#include "engine/referee/sitting.hpp"

#include <utility>

namespace kiroku {
namespace {

/// Longer than the referee ever waits for anything but a flag.
constexpr Seconds long_still{15};
/// A lesson whose board has been still for so long has been left.
constexpr Seconds lesson_is_left{1800};
/// A board that is only fiddled with for so long starts its log again.
constexpr int most_idle_inputs = 20'000;

/// Whether two pictures differ in nothing but confidence.
bool look_alike(const Input& a, const Input& b) {
    const auto* first = std::get_if<Sighting>(&a.what);
    const auto* second = std::get_if<Sighting>(&b.what);
    if (first == nullptr || second == nullptr) {
        return first == second && std::get<Obstacle>(a.what) == std::get<Obstacle>(b.what);
    }
    return first->size() == second->size() && std::ranges::all_of(first->points(), [&](Point point) {
               const Glimpse& one = (*first)[point];
               const Glimpse& other = (*second)[point];
               return one.stone == other.stone && one.hidden == other.hidden && one.askew == other.askew &&
                      one.beyond == other.beyond;
           });
}

}  // namespace

void Sitting::see(Input picture, Listener& listener) {
    picture = rounded(std::move(picture));
    picture.time = now_ = std::max(now_, picture.time);
    if (tutor_ && now_ - stirred_at_ > lesson_is_left) {
        // The next game opens now, and could not take a picture from before.
        catch_up(listener);
        end_lesson(listener);
    }
    if (!last_picture_ || !look_alike(*last_picture_, picture)) {
        catch_up(listener);
        stirred_at_ = now_;
    }
    last_picture_ = std::move(picture);
    is_held_back_ = true;
    if (now_ - stirred_at_ < long_still || referee_.has_flag_to_show(now_)) return catch_up(listener);
    if (const auto opening = inputs_ > most_idle_inputs ? referee_.fresh_start() : std::nullopt) {
        open(*opening, listener);
    }
}

void Sitting::wait_until(Seconds time, Listener& listener) {
    catch_up(listener);
    now_ = std::max(now_, Seconds(std::chrono::round<std::chrono::milliseconds>(time)));
}

void Sitting::catch_up(Listener& listener) {
    if (std::exchange(is_held_back_, false) && last_picture_) pass_on(*last_picture_, listener);
}

void Sitting::obey(const Order& order, Listener& listener) {
    const Command& command = order.command;
    if (const auto* start = std::get_if<command::StartLesson>(&command)) {
        return start_lesson(*start->lesson, order.author, listener);
    }
    if (tutor_ && !std::holds_alternative<Settings>(command) && !std::holds_alternative<command::NextGame>(command)) {
        const auto* step = std::get_if<command::InLesson>(&command);
        if (step != nullptr && step->step == command::InLesson::Step::end) {
            return require(end_lesson(listener), say::still_counting);
        }
        stirred_at_ = now_;
        tutor_->obey(command, now_);
        return show_lesson(listener);
    }
    if (!std::holds_alternative<command::GoBack>(command)) return take(order, listener);
    catch_up(listener);
    std::optional<Opening> opening;
    const auto fits = [&](const Game& last) { return (opening = referee_.back_to(last, order.author)).has_value(); };
    if (!view().can_go_back || !listener.recall(fits) || !opening) throw InputError(say::last_game_is_gone);
    take(order, listener);
    listener.filed(referee_);
    open(*opening, listener);
}

void Sitting::learn(const Analysis& analysis, Listener& listener) {
    catch_up(listener);
    // A log says only that a second look came, so one that comes too late must stay out of it.
    const auto* look = std::get_if<SecondLook>(&analysis);
    const std::optional<Question> question = referee_.question();
    if (look != nullptr && (!question || question->evidence != look->evidence)) return;
    std::visit([&](const auto& answer) { take(answer, listener); }, analysis);
}

void Sitting::think(Listener& listener) {
    while (const auto question = referee_.question()) learn(analyse(*question), listener);
}

void Sitting::take(decltype(Input::what) what, Listener& listener) {
    catch_up(listener);
    stirred_at_ = now_;
    pass_on({now_, std::move(what)}, listener);
}

void Sitting::pass_on(const Input& input, Listener& listener) {
    const auto* sighting = std::get_if<Sighting>(&input.what);
    const auto* obstacle = std::get_if<Obstacle>(&input.what);
    if (tutor_ && sighting != nullptr) {
        tutor_->see(*sighting, input.time);
    } else if (tutor_ && obstacle != nullptr) {
        tutor_->see(*obstacle, input.time);
    } else {
        referee_.take(input);
        listener.taken(input);
        ++inputs_;
        if (const auto opening = referee_.next()) {
            listener.filed(referee_);
            open(*opening, listener);
        }
    }
    show_lesson(listener);
}

void Sitting::open(const Opening& opening, Listener& listener) {
    earlier_revisions_ = revision() + 1;
    inputs_ = 0;
    stirred_at_ = now_;
    referee_ = Referee(opening);
    listener.opened(opening);
}

void Sitting::start_lesson(const Lesson& lesson, Author author, Listener& listener) {
    catch_up(listener);
    require(referee_.witness() != nullptr, say::no_board_yet);
    const Witness witness = tutor_ ? tutor_->witness() : *referee_.witness();
    // A problem faces the players. A game keeps the names of its points, which are as Black sees them.
    const int seat = lesson.kind == Lesson::Kind::problem ? view().preferences.seat : view().open_terms().black_seat;
    const std::optional<Lesson> fit = fitted(lesson, witness.facts().size(), (4 - seat) % 4);
    if (!fit) throw InputError(say::needs_other_board(lesson.setup.size()));
    if (!is_blank(referee_.game().record)) {
        take(Order{command::NewGame{}, author}, listener);
    } else if (const auto opening =
                   referee_.start_from(Board(fit->setup.size()), witness, Standing::overlooked, now_)) {
        // No stone that the referee has seen may turn into a move meanwhile.
        open(*opening, listener);
    }
    tutor_.emplace(*fit, witness, now_);
    stirred_at_ = now_;
    lesson_view_ = {};
    show_lesson(listener);
}

void Sitting::show_lesson(Listener& listener) {
    if (!tutor_) return;
    const bool is_laid_out = tutor_->lesson().kind == Lesson::Kind::position && tutor_->is_done();
    if ((is_laid_out || tutor_->sees_a_new_game()) && end_lesson(listener)) return;
    const TableView& game = referee_.view();
    TableView view{.phase = game.phase,
                   .preferences = game.preferences,
                   .record = game.record,
                   .changes = game.changes,
                   .next = game.next};
    tutor_->show_in(view);
    if (view == lesson_view_) return;
    lesson_view_ = std::move(view);
    ++earlier_revisions_;
}

bool Sitting::end_lesson(Listener& listener) {
    if (!tutor_) return true;
    const Lesson& lesson = tutor_->lesson();
    const bool plays_on = lesson.kind == Lesson::Kind::position && tutor_->is_done();
    std::optional<Opening> opening =
        referee_.start_from(plays_on ? lesson.setup : Board(lesson.setup.size()), tutor_->witness(),
                            tutor_->sees_a_new_game() ? Standing::seen : Standing::overlooked, now_);
    if (!opening) return false;
    opening->game.record.extra_prisoners = plays_on ? lesson.prisoners : PerColour<int>();
    tutor_.reset();
    open(*opening, listener);
    return true;
}

}  // namespace kiroku
