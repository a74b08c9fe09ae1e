#include "engine/referee/match.hpp"

#include <cassert>

#include "engine/game/amend.hpp"
#include "engine/game/history.hpp"
#include "engine/game/move_edits.hpp"
#include "engine/tracking/explain.hpp"
#include "engine/tracking/heuristics.hpp"
#include "engine/tracking/transcript.hpp"

namespace kiroku {
namespace {

Play announced_pass(Colour colour, Seconds now) {
    return {.move = Move::pass(colour), .when = {now, now}, .vouched = true};
}

/// The same line, with the players' word on every play from `index` on.
Line vouched_from(const Line& line, int index) {
    std::vector<Play> plays = line.plays(index);
    for (Play& play : plays) play.vouched = true;
    return line.first(index).spliced(index, 0, plays);
}

std::vector<Line> variations_of(const Record& record) {
    std::vector<Line> lines;
    for (const Moves& moves : record.variations) {
        std::vector<Play> plays;
        for (const Move move : moves) plays.push_back({move});
        lines.push_back(Line(record.terms.rules, record.setup).spliced(0, 0, plays));
    }
    return lines;
}

/// The line of an edited record. Handicap stones that were seen to be put down stay plays, which the camera may revise.
Line edited(const Line& line, const Record& before, const Record& after) {
    if (after.setup != before.setup) return line_of(after);
    const int handicap = line.size() - static_cast<int>(plays_of(before.entries).size());
    return line.first(handicap).spliced(handicap, 0, plays_of(after.entries));
}

std::optional<Timekeeper> fresh_clock(const TimeControl& control, const std::vector<Entry>& entries) {
    if (control.kind == TimeControl::Kind::none) return std::nullopt;
    return Timekeeper(clock_after(control, {}), entries);
}

}  // namespace

Match::Match(Game game, std::optional<Marks> marks, const Bookmark& bookmark)
    : game_(std::move(game)),
      terms_(game_.record.terms),
      tracker_(line_of(game_.record), variations_of(game_.record), game_.last_play, std::move(marks)),
      end_(line().position().board()),
      timekeeper_(bookmark.clock ? Timekeeper(*bookmark.clock, game_.record.entries)
                                 : fresh_clock(terms_.time, game_.record.entries)),
      resumed_after_(bookmark.resumed_after),
      settled_(line()),
      settled_at_(bookmark.time) {
    if (bookmark.both_passed) end_.enter(stage::Marking(), tracker_);
    write_up();
}

void Match::write_up() {
    Game game = game_;
    end_.follow(tracker_, game);
    game.record = transcribe(line(), tracker_.variations(), terms_);
    cut_off_.flag_gaps(game.record, terms_, tracker_.stopped() || is_closed() || footage_is_over_);
    game.record.extra_prisoners = game_.record.extra_prisoners;
    game.record.lacks_variations = game_.record.lacks_variations || tracker_.has_dropped_a_variation();
    copy_times(game_.record.entries, game.record.entries);
    if (timekeeper_) timekeeper_->annotate(game.record.entries);
    if (const auto colour = terms_.opponent; colour && terms_.names[*colour].empty()) {
        game.record.terms.names[*colour] = program_.name();
    }
    game.last_play = std::max(game.last_play, tracker_.last_play());
    game_ = concluded(std::move(game), game_);
    assert(game_.end().has_value() == (end_.is<stage::Finished, stage::Filed>()));
    assert(std::ranges::all_of(
        game_.record.entries, [&](const Entry& entry) { return entry.id != PlayId() && entry.id <= game_.last_play; }));
}

void Match::follow(const Witness& witness, Seconds now) {
    if (is_closed()) return;
    if (is_programs_turn()) program_.vet(tracker_, turn(), witness);
    const Points captives = captured_unseen(line().position().board(), witness);
    overlook(captives, witness);
    GameTracker::Outlook outlook = end_.outlook(tracker_, witness);
    outlook.is_just_corrected = corrected_at_ >= witness.last_change();
    tracker_waits_ = !tracker_.update(witness, outlook, now);
    // A second look would take what follows an unseen move for a count or a review.
    if (!captives.empty() || cut_off_.hid_a_turn(line(), line().shared_with(settled_))) settle(now);
    write_up();
}

void Match::note_view(const Witness& witness) {
    if (!is_closed()) cut_off_.note(witness);
}

void Match::keep_time(const Witness& witness, bool blind, Seconds now) {
    if (!timekeeper_) return;
    timekeeper_->follow(turns_of(line(), terms_, witness.facts()), blind || !tracker_.is_in_play(), terms_.opponent,
                        now);
    timekeeper_->annotate(game_.record.entries);
}

std::optional<Board> Match::to_study() const {
    if (tracker_waits_) return tracker_.intact().position().board();
    return end_.lacks_study(tracker_) ? std::optional(line().position().board()) : std::nullopt;
}

void Match::learn(const LifeAndDeath& study) {
    if (study.board != to_study()) return;
    tracker_waits_ = false;
    end_.learn(study);
    write_up();
}

GameEvidence Match::evidence(Timeline timeline) const {
    Decisions decisions{
        .settled = line().shared_with(settled_), .settled_at = settled_at_, .count_stands = game_.decided.end == End()};
    for (int i = decisions.settled; i < line().size(); ++i) {
        if (line()[i].play.vouched && line()[i].play.move.point) decisions.settled = i + 1;
    }
    if (is_closed() ? was_stopped_ : tracker_.stopped()) decisions.stopped_at = newest_play(line());
    // A program has answered the moves as they were recorded.
    if (terms_.opponent) decisions = {line().size(), never, newest_play(line())};
    return {std::move(timeline), line(), tracker_.variations(), decisions};
}

void Match::learn(const SecondLook& look) {
    const std::optional<Result> agreed = game_.decided.end ? game_.record.result : std::nullopt;
    if (look.was_counted) close();
    awaits_look_ = tracker_waits_ = false;
    tracker_.revise(look.line, look.variations);
    end_.learn(look.study);
    if (end_.is<stage::Closing>()) end_.enter(stage::Closing{end_.both_passed()}, tracker_);
    write_up();
    if (!agreed || game_.record.result == agreed) return;
    // The moves were the referee's guess, but the result is the players'.
    game_.decided.end = End{agreed};
    write_up();
}

void Match::settle(Seconds now) {
    settled_ = line();
    settled_at_ = now;
}

void Match::close() {
    if (is_closed()) return;
    was_stopped_ = tracker_.stopped();
    awaits_look_ = true;
    tracker_.close();
    tracker_waits_ = false;
    end_.enter(stage::Closing{end_.both_passed(), true}, tracker_);
    write_up();
}

void Match::amend(const Edit& edit, Author author, const Witness* witness, Seconds now) {
    const bool is_counted = end_.offers_count(tracker_, game_) || game_.end();
    require(is_counted || !std::holds_alternative<edit::ToggleDead>(edit) || !terms_.rules.removes_dead_stones,
            say::not_marking);

    const Game old = game_;
    const Record& before = old.record;
    game_ = kiroku::amend(game_, edit, author, now);
    const Record& after = game_.record;
    if (replaced_plays(before, after) || after.setup != before.setup) {
        assert(witness != nullptr);
        corrected_at_ = witness->last_look();
        correct(edited(line(), before, after), *witness);
    }
    if (const auto* details = std::get_if<edit::Details>(&edit)) {
        set_terms(changed(terms_, details->settings));
    } else if (after.terms != before.terms) {
        set_terms(after.terms);
        if (timekeeper_ && after.terms.time != before.terms.time && std::holds_alternative<edit::UndoEdit>(edit)) {
            timekeeper_.emplace(clock_after(terms_.time, after.entries), after.entries);
        }
    }
    write_up();
    // At the table an edit may do more, such as turn a first move into a handicap stone.
    game_.history = old.history;
    game_ = noted(game_, old, edit, author);
}

void Match::note(const edit::Ruling& ruling, Author author) {
    game_ = noted(game_, game_, ruling, author);
}

void Match::agree(Terms terms, Author author) {
    const Game before = game_;
    set_terms(std::move(terms));
    write_up();
    game_ = noted(game_, before, edit::Details{differences({before.record.terms}, {game_.record.terms})}, author);
}

void Match::set_terms(Terms terms) {
    if (terms.rules != terms_.rules) tracker_.overrule(line().restarted(terms.rules, line().setup()));
    if (terms.opponent != terms_.opponent) program_.forget_answer();
    if (terms.time != terms_.time) timekeeper_ = fresh_clock(terms.time, game_.record.entries);
    terms_ = std::move(terms);
}

void Match::correct(const Line& line, const Witness& witness) {
    expect_board_of(line, witness);
    tracker_.correct(line);
    settle(witness.last_look());
    if (tracker_.stopped()) end_.keep_marks_on(line.position().board());
    const std::vector<Entry>& entries = game_.record.entries;
    const auto turns = turns_of(this->line(), terms_, witness.facts());
    // A correction among the first stones may turn them into a handicap, which has no turns.
    if (timekeeper_ && turns.size() == entries.size()) {
        timekeeper_->follow_correction(turns, entries, witness.last_look());
    }
}

void Match::expect_board_of(const Line& line, const Witness& witness) {
    const Board before = this->line().position().board();
    const Board& after = line.position().board();
    for (const Point point : before.points()) {
        if (before[point] && !after[point]) tracker_.mark({point}, Standing::disowned, witness);
        if (!before[point] && after[point]) {
            const bool is_there = witness.facts()[point].stone == after[point];
            tracker_.mark({point}, is_there ? Standing::seen : Standing::awaited, witness);
        }
    }
}

void Match::pass(Seconds now) {
    require(!tracker_.stopped(), say::play_has_stopped);
    const int size = line().size();
    const bool second = size > 0 && !line()[size - 1].play.move.point && line()[size - 1].play.id > resumed_after_;
    tracker_.overrule(line().followed_by(announced_pass(turn(), now)));
    if (second) end_.enter(stage::Marking(), tracker_);
    write_up();
}

void Match::resume(std::optional<Colour> asker, Seconds now) {
    require(end_.is<stage::Marking>(), say::play_has_not_stopped);
    // Stones that have been played since have settled who moves first.
    const bool must_wait = asker == turn() && tracker_.tried_since_stop().empty();
    tracker_.overrule(must_wait ? line().followed_by(announced_pass(turn(), now)) : Line(line()));
    end_.enter(stage::Playing(), tracker_);
    resumed_after_ = tracker_.last_play();
    write_up();
}

Undoes Match::undoes() const {
    if (is_closed()) return asked_who_won() && game_.decided.end ? Undoes::end : Undoes::nothing;
    const auto& attempt = tracker_.attempt();
    const bool has_new_stone = attempt && !tracker_.stopped() && attempt->play.when.by > settled_at_;
    if (!has_new_stone && was_just_corrected(game_)) return Undoes::correction;
    if (game_.decided.end) return Undoes::end;
    return attempt || line().size() > 0 ? Undoes::move : Undoes::nothing;
}

void Match::take_back(const Witness& witness) {
    assert(!is_closed());
    if (const auto& attempt = tracker_.attempt(); attempt && attempt->play.move.point && !tracker_.stopped()) {
        tracker_.mark({*attempt->play.move.point}, Standing::disowned, witness);
        return settle(witness.last_look());
    }
    require(line().size() > 0, say::no_move_to_undo);
    // A program would only answer again, so the move that it answered goes too.
    const bool was_programs = line().size() > 1 && line()[line().size() - 1].play.move.colour == terms_.opponent;
    const Line shorter = line().first(line().size() - (was_programs ? 2 : 1));
    expect_board_of(shorter, witness);
    tracker_.overrule(shorter);
    settle(witness.last_look());
    game_.judged.end.reset();
    end_.enter(stage::Playing(), tracker_);
    write_up();
}

bool Match::let_attempt_stand(Seconds now) {
    const auto& attempt = tracker_.attempt();
    if (!attempt || !tracker_.is_in_play()) return false;
    tracker_.overrule(vouched_from(line().followed_by(attempt->play), line().size()));
    settle(now);
    write_up();
    return true;
}

bool Match::take_board(const Witness& witness, Author author) {
    constexpr double insistence = 10;
    Clues clues = tracker_.clues(witness);
    for (const Point point : clues.points()) {
        clues[point].standing = Standing::seen;
        clues[point].touched = false;
    }
    const CostModel costs(clues, {.expects_capture = false, .strictness = insistence});
    Explanation best = explain({line()}, costs);
    // The camera never argues with a correction by itself, but now people have asked it to.
    for (const Record& record : each_correction_undone(game_)) {
        if (best.differences.unexplained().empty()) break;
        best = explain({edited(line(), game_.record, record)}, costs);
    }
    if (!best.differences.unexplained().empty()) return false;

    const Game before = game_;
    tracker_.overrule(vouched_from(best.line, best.line.shared_with(line())));
    settle(witness.last_look());
    write_up();
    game_ = noted(game_, before, edit::FollowBoard{}, author);
    return true;
}

Timekeeper& Match::timekeeper() {
    if (!timekeeper_) throw InputError(say::no_clock);
    return *timekeeper_;
}

std::optional<Clock> Match::clock() const {
    return timekeeper_ ? std::optional(timekeeper_->clock()) : std::nullopt;
}

Colour Match::turn() const {
    return line().position().turn().value_or(game_.record.terms.handicap >= 2 ? Colour::white : Colour::black);
}

bool Match::is_programs_turn() const {
    if (terms_.opponent != turn() || !tracker_.is_in_play()) return false;
    return !is_blank(game_.record) || terms_.handicap < 2 || line().position().board().stone_count() >= terms_.handicap;
}

Bookmark Match::bookmark(const Witness& witness, Seconds now) const {
    return {now, loose_points(line().position().board(), tracker_.marks(), witness), end_.both_passed(), resumed_after_,
            timekeeper_ ? std::optional(timekeeper_->stopped(now)) : std::nullopt};
}

}  // namespace kiroku
