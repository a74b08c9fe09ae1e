#include "engine/referee/tutor.hpp"

#include <algorithm>
#include <cassert>
#include <span>

#include "engine/board/chain.hpp"
#include "engine/view/teaching.hpp"

namespace kiroku {
namespace {

Play vouched(Move move, Window when) {
    return {.move = move, .when = when, .vouched = true};
}

bool has(const Moves& moves, Move move) {
    return std::ranges::count(moves, move) > 0;
}

/// A stone whose liberty the last move has taken, or else the one that it played.
std::optional<Point> stone_in_question(const Position& position) {
    const auto [colour, point] = position.last_move().value_or(Move());
    if (!point) return std::nullopt;
    for (const Point next : position.board().neighbours(*point)) {
        if (position.board()[next] == opponent(colour)) return next;
    }
    return point;
}

bool begins_with(const Moves& moves, const Line& line) {
    return std::ssize(moves) >= line.size() &&
           std::ranges::equal(std::span(moves).first(line.size()), line.plays(), {}, {}, &Play::move);
}

}  // namespace

Tutor::Tutor(Lesson lesson, Witness witness, Seconds now)
    : lesson_(std::move(lesson)),
      witness_(std::move(witness)),
      last_sighting_(now),
      line_(lesson_.rules, lesson_.setup) {
    assert(lesson_.setup.size() == witness_.facts().size() && !lesson_.lines.empty());
    follow(now);
}

void Tutor::see(const Sighting& sighting, Seconds now) {
    if (sighting.size() != lesson_.setup.size()) return see(Obstacle::no_board, now);
    last_sighting_ = now;
    obstacle_.reset();
    witness_.observe(sighting, now);
    follow(now);
}

void Tutor::see(Obstacle obstacle, Seconds now) {
    if (now - last_sighting_ >= blind_for_too_long) obstacle_ = obstacle;
}

void Tutor::obey(const Command& command, Seconds now) {
    using Step = command::InLesson::Step;
    const auto* asked = std::get_if<command::InLesson>(&command);
    require(asked != nullptr || std::holds_alternative<command::Pass>(command), say::lesson_is_on);
    if (asked == nullptr) {
        require(is_pupils_turn(), say::not_at_this_point);
        take_pupils_move(vouched(Move::pass(next_move().value_or(Move()).colour), {now, now}));
    } else if (asked->step == Step::hint) {
        require(is_pupils_turn(), say::not_at_this_point);
        show_move();
    } else if (asked->step == Step::back) {
        require(lesson_.kind != Lesson::Kind::problem && line_.size() > 0, say::not_at_this_point);
        int moves = line_.size() - 1;
        while (moves > 0 && !line_[moves].play.move.point) --moves;
        go_back_to(moves, Stage::set_up);
    } else {
        guesses_.clear();
        go_back_to(0, Stage::set_up);
    }
    follow(now);
}

void Tutor::follow(Seconds now) {
    while (is_laying_out() ? follow_laying_out() : stage_ == Stage::play && follow_play(now)) {
    }
    was_cleared_ = is_done() && (was_cleared_ || witness_.stones().stone_count() == 0);
    if (stage_ != Stage::play) {
        prompter_ = Prompter(Cadence::video);
        return;
    }
    Comparison board = compare(now);
    // A legal stone would have been taken by now.
    if (const auto play = pupils_play(board)) {
        board.attempt = {*play, violation(line_.position(), play->move).value_or(Violation::occupied)};
    }
    prompter_.update(board, witness_, now);
}

bool Tutor::follow_laying_out() {
    const Points lacking = unlike_the_line(false);
    player_.forget_answer();
    if (!lacking.empty()) {
        player_.guide(line_, line_.position().board()[lacking.front()].value_or(Colour::black), lacking.front());
    }
    if (!lacking.empty() || !unlike_the_line(true).empty()) return false;
    stage_ = Stage::play;
    return true;
}

bool Tutor::follow_play(Seconds now) {
    const Comparison board = compare(now);
    const std::optional<Move> next = next_move();
    if (!next) {
        // The pupil takes the last captives off, and so sees what the line has come to.
        if (!board.differences.captives.empty()) return false;
        if (lesson_.kind == Lesson::Kind::problem && !is_solved()) {
            go_back_to(0, Stage::try_again);
        } else {
            stage_ = Stage::done;
        }
        return true;
    }
    if (is_pupils_turn()) {
        const std::optional<Play> play = pupils_play(board);
        return play && take_pupils_move(*play);
    }
    if (!next->point) {
        line_ = line_.followed_by(vouched(*next, {now, now}));
        return true;
    }
    player_.guide(line_, next->colour, *next->point);
    const Fact& fact = witness_.facts()[*next->point];
    if (fact.stone != next->colour || contains(board.differences.captives, *next->point)) return false;
    line_ = line_.followed_by(vouched(*next, fact.since));
    return true;
}

bool Tutor::take_pupils_move(const Play& play) {
    const bool is_known = has(next_in(lesson_.lines), play.move);
    if (!is_known && violation(line_.position(), play.move)) return false;
    if (lesson_.kind == Lesson::Kind::guess && !is_known) {
        show_move();
    } else if (is_known) {
        if (lesson_.kind == Lesson::Kind::guess) guesses_.try_emplace(line_.size(), true);
        line_ = line_.followed_by(play);
    } else {
        go_back_to(0, Stage::try_again);
    }
    return true;
}

void Tutor::show_move() {
    if (lesson_.kind == Lesson::Kind::problem && next_in(lesson_.solutions).empty()) {
        return go_back_to(0, Stage::try_again);
    }
    if (lesson_.kind == Lesson::Kind::guess) guesses_.try_emplace(line_.size(), false);
    const Move next = next_move().value_or(Move());
    if (next.point) return player_.guide(line_, next.colour, *next.point);
    hinted_pass_ = line_.size();
}

void Tutor::go_back_to(int moves, Stage stage) {
    line_ = line_.first(moves);
    stage_ = stage;
    hinted_pass_.reset();
    has_failed_ = stage == Stage::try_again;
}

Comparison Tutor::compare(Seconds now) const {
    const Clues clues = Marks(lesson_.setup.size()).applied_to(witness_.facts());
    const CostModel costs(clues, {.expects_capture = now - witness_.last_change() < capture_follows_within});
    return {line_, clues, costs.weigh(line_).differences};
}

std::optional<Play> Tutor::pupils_play(const Comparison& board) const {
    if (!is_pupils_turn()) return std::nullopt;
    const Colour colour = next_move().value_or(Move()).colour;
    const Moves known = next_in(lesson_.lines);
    Points come = board.differences.strays;
    std::erase_if(come, [&](Point point) {
        return board.clues[point].confidence < clear_from && !has(known, {colour, point});
    });
    Board after = line_.position().board();
    if (come.size() != 1 || board.clues[come[0]].stone != colour || after[come[0]]) return std::nullopt;
    place(after, colour, come[0]);
    const auto is_captured = [&](Point point) { return !after[point]; };
    if (!std::ranges::all_of(clearly_seen(board.differences.missing, board.clues), is_captured)) return std::nullopt;
    return vouched({colour, come[0]}, board.clues[come[0]].since);
}

Moves Tutor::next_in(const std::vector<Moves>& lines) const {
    Moves next;
    for (const Moves& moves : lines) {
        if (std::ssize(moves) > line_.size() && begins_with(moves, line_)) next.push_back(moves[line_.size()]);
    }
    return next;
}

std::optional<Move> Tutor::next_move() const {
    if (is_solved()) return std::nullopt;
    Moves next = next_in(lesson_.solutions);
    if (next.empty()) next = next_in(lesson_.lines);
    return next.empty() ? std::nullopt : std::optional(next.front());
}

bool Tutor::is_solved() const {
    return std::ranges::any_of(lesson_.solutions, [&](const Moves& moves) {
        return std::ssize(moves) == line_.size() && begins_with(moves, line_);
    });
}

bool Tutor::is_pupils_turn() const {
    const std::optional<Move> next = next_move();
    if (stage_ != Stage::play || !next || lesson_.pupil.value_or(next->colour) != next->colour) return false;
    // A move that has been shown is no longer to be guessed.
    return lesson_.kind == Lesson::Kind::problem ||
           (lesson_.kind == Lesson::Kind::guess && next->point && !player_.prompt(line_));
}

Points Tutor::unlike_the_line(bool has_stone) const {
    const Board& board = line_.position().board();
    Points points = board.points();
    std::erase_if(points, [&](Point point) {
        const Fact& fact = witness_.facts()[point];
        const bool may_be_no_stone = !board[point] && fact.confidence < clear_from;
        return fact.stone == board[point] || fact.stone.has_value() != has_stone || may_be_no_stone ||
               contains(witness_.out_of_view().points, point);
    });
    return points;
}

LessonView Tutor::progress() const {
    LessonView view{.kind = lesson_.kind,
                    .id = lesson_.id,
                    .title = lesson_.title,
                    .text = is_done() ? lesson_.moral : lesson_.task,
                    .stage = stage_,
                    .focus = lesson_.kind == Lesson::Kind::problem ? points_of(lesson_) : Points(),
                    .is_pupils_turn = is_pupils_turn(),
                    .has_failed = has_failed_ && line_.size() == 0,
                    .should_pass = hinted_pass_ == line_.size(),
                    .last = line_.position().last_move(),
                    .moves = lesson_.moves_before + line_.size(),
                    .length = lesson_.moves_before + static_cast<int>(lesson_.lines.front().size()),
                    .guesses = static_cast<int>(guesses_.size())};
    for (const auto& [moves_before, was_right] : guesses_) {
        view.guessed += was_right ? 1 : 0;
        const bool is_fresh = moves_before == line_.size() - (was_right ? 1 : 0);
        if (is_fresh && (was_right || !is_pupils_turn())) view.was_well_guessed = was_right;
    }
    return view;
}

void Tutor::show_in(TableView& view) const {
    const Position& position = line_.position();
    LessonView& lesson = view.lesson.emplace(progress());
    view.board = position.board();
    view.turn = next_move().value_or(Move{position.turn().value_or(Colour::black)}).colour;
    view.prisoners = {lesson_.prisoners.black + position.prisoners().black,
                      lesson_.prisoners.white + position.prisoners().white};
    view.out_of_view = witness_.out_of_view();
    view.prompt = prompter_.prompt();
    view.sound = prompter_.sounds();
    if (is_laying_out()) {
        const Points wrong = unlike_the_line(true);
        for (const Points& points : {unlike_the_line(false), wrong}) {
            for (const Point point : points) {
                if (const Stone stone = view.board[point]) lesson.to_place[*stone].push_back(point);
                view.board.set(point, std::nullopt);
            }
        }
        if (!wrong.empty()) view.prompt = {Prompt::Kind::restore, wrong};
    } else if (!lesson_.id.empty()) {
        view.hints = hints_for(view.board, stone_in_question(position));
    }
    if (const auto guided = player_.prompt(line_); guided && !asks_for_stones(view.prompt)) view.prompt = *guided;
    if (obstacle_) view.prompt = {.kind = Prompt::Kind::camera, .obstacle = obstacle_};
    if (is_done() && lesson_.is_counted) view.count = count(view.board, {}, view.prisoners, Terms());
}

}  // namespace kiroku
