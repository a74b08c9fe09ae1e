#include "engine/referee/match.hpp"

#include "engine/errors.hpp"
#include "engine/referee/corrections.hpp"
#include "engine/rules/handicap.hpp"
#include "engine/tracking/explain.hpp"
#include "engine/tracking/heuristics.hpp"
#include "engine/tracking/transcript.hpp"

namespace kiroku {
namespace {

using Completeness = Ending::Completeness;
using Hold = GameTracker::Hold;

void require(bool condition, const char* otherwise) {
    if (!condition) throw InputError(otherwise);
}

Play announced_pass(Colour colour, Seconds now) {
    return {.move = Move::pass(colour), .when = {now, now}, .vouched = true};
}

}  // namespace

Match::Match(Terms terms, const Board& setup, Cadence cadence)
    : terms_(std::move(terms)), tracker_(Line(terms_.rules, setup)), prompter_(cadence) {
    reset_clock();
}

void Match::follow(const Witness& witness, Seconds now) {
    if (closed_) return;
    if (is_programs_turn()) dictation_.vet(tracker_, turn(), witness);
    tracker_.update(witness, final_count(witness), now);
    const Position& position = line().position();
    if (terms_.first_capture && !tracker_.stopped() && !position.last_captures().taken.empty()) {
        finish(Result{Result::Kind::first_capture, opponent(turn())});
    }
    study_ending();
}

/// Life and death is slow, so it is studied only when the board is not simply a move ahead.
std::optional<Count> Match::final_count(const Witness& witness) {
    const Position& position = tracker_.intact().position();
    const Board& board = position.board();
    const Seconds newest = newest_play(tracker_.intact());
    const Clues clues = tracker_.clues(witness);
    const auto is_odd = [&](Point point) {
        const Clue& fact = clues[point];
        return fact.counts() && fact.stone != board[point] && fact.stone != position.turn() && fact.since.by > newest;
    };
    const auto oddities = std::ranges::count_if(board.points(), is_odd);
    if (oddities == 0 || !Ending::could_be_played_out(board)) return std::nullopt;
    study(board);
    // One stone out of place is more likely a slip, unless nothing at all is left to play.
    const bool is_over = ending_ && is(oddities > 1 ? Completeness::decided : Completeness::settled);
    return is_over ? std::optional(ending_->count({}, Terms())) : std::nullopt;
}

void Match::study(const Board& board) {
    if (!ending_ || ending_->board() != board) ending_.emplace(board);
}

void Match::study_ending() {
    if (tracker_.stopped() || closed_ || tracker_.state() == GameTracker::State::in_disorder)
        study(line().position().board());
}

bool Match::shows_count() const {
    return phase() == Phase::marking || (phase() == Phase::counting && is(Completeness::countable));
}

Phase Match::phase() const {
    if (outcome_) return Phase::finished;
    if (tracker_.stopped()) return Phase::marking;
    if (tracker_.state() == GameTracker::State::in_disorder && is(Completeness::decided)) return Phase::counting;
    return play_indices(line(), terms_).empty() ? Phase::starting : Phase::playing;
}

bool Match::is_cleared_from(const Board& seen) const {
    constexpr int leftovers = 3;
    const Board& played = tracker_.intact().position().board();
    const int allowed = played.stone_count() / 8;
    const auto in_place =
        std::ranges::count_if(seen.points(), [&](Point point) { return seen[point] && seen[point] == played[point]; });
    return played.stone_count() > 0 && in_place <= std::min(allowed, leftovers) && seen.stone_count() <= allowed;
}

bool Match::is_worth_keeping() const {
    // Lots land in one or two bunches, and are mostly white.
    constexpr int fewest_one_by_one = 4;
    constexpr int fewest_in_turn = 10;
    const Line& line = tracker_.intact();
    int one_by_one = 1;
    int in_turn = 1;
    for (int i = 1; i < line.size(); ++i) {
        if (line[i].repeat != Line::Repeat::none) continue;
        ++in_turn;
        if (line[i - 1].play.when.precedes(line[i].play.when)) ++one_by_one;
    }
    return outcome_ || one_by_one >= fewest_one_by_one || in_turn >= fewest_in_turn ||
           line.position().board().stone_count() > 2 * largest_handicap;
}

bool Match::is_void() const {
    return terms_.rules.repetition == Repetition::simple_ko && line().position().in_cycle();
}

void Match::close() {
    tracker_.close();
    closed_ = true;
    study_ending();
    if (outcome_) return;
    if (is_void()) return finish(Result{Result::Kind::no_result});
    const bool counts = tracker_.stopped() || is(Completeness::countable);
    finish(counts ? std::nullopt : std::optional(Result()));
}

void Match::finish(std::optional<Result> result) {
    tracker_.overrule(Line(line()));
    tracker_.set_hold(Hold::finished);
    outcome_ = End{result};
    study_ending();
}

Colour Match::turn() const {
    if (const auto turn = line().position().turn()) return *turn;
    return record().terms.handicap >= 2 ? Colour::white : Colour::black;
}

bool Match::is_programs_turn() const {
    if (terms_.opponent != turn() || tracker_.state() != GameTracker::State::in_play) return false;
    return phase() != Phase::starting || terms_.handicap < 2 ||
           line().position().board().stone_count() >= terms_.handicap;
}

void Match::hear(const command::ProgramAnswer& program, Seconds now) {
    require(is_programs_turn(), "it is not the program's turn");
    if (!program.name.empty()) program_name_ = program.name;
    if (const auto* failure = std::get_if<command::ProgramAnswer::Failure>(&program.answer)) {
        return dictation_.fail(line(), failure->cause);
    }
    const Move* move = std::get_if<Move>(&program.answer);
    if (move == nullptr) return resign(turn());
    if (!move->point) return pass(now);
    const auto reason = violation(line().position(), *move);
    if (!reason) return dictation_.dictate(line(), *move);
    dictation_.fail(line(), label(*move->point, line().setup().size()) + " is illegal: " + std::string(name(*reason)));
}

void Match::pass(Seconds now) {
    require(!tracker_.stopped(), "play has stopped");
    const bool second = line().size() > 0 && !line()[line().size() - 1].play.move.point && line().size() > resumed_at_;
    tracker_.overrule(line().followed_by(announced_pass(turn(), now)));
    tracker_.set_hold(second ? Hold::paused : Hold::none);
    study_ending();
}

void Match::resign(std::optional<Colour> loser) {
    const bool unknown = outcome_ && outcome_->result == Result();
    require(!outcome_ || unknown || (closed_ && loser), "the game is over");
    require(loser || !unknown, "say who resigned");
    finish(Result{Result::Kind::resignation, opponent(loser.value_or(turn()))});
}

void Match::undo(const Witness& witness) {
    require(!closed_, "the board has been cleared");
    if (outcome_ && outcome_->result.value_or(Result()).kind != Result::Kind::first_capture) {
        tracker_.set_hold(outcome_->result ? Hold::none : Hold::paused);
        outcome_.reset();
        return;
    }
    if (const auto& attempt = tracker_.attempt(); attempt && attempt->play.move.point && !tracker_.stopped()) {
        return tracker_.mark({*attempt->play.move.point}, Standing::disowned, witness);
    }
    require(line().size() > 0, "there is no move to undo");
    outcome_.reset();
    // A program would only answer again, so the move that it answered goes too.
    const bool was_programs = line().size() > 1 && line()[line().size() - 1].play.move.colour == terms_.opponent;
    overrule(line().first(line().size() - (was_programs ? 2 : 1)), witness);
    tracker_.set_hold(Hold::none);
}

void Match::toggle_dead(Point point) {
    require(terms_.rules.removes_dead_stones,
            "these rules count the board as it stands; play on to capture dead stones");
    const bool counting = shows_count() || (outcome_ && !outcome_->result);
    require(counting, "dead stones are marked after both players pass");
    if (ending_) ending_->toggle_dead(point);
}

void Match::accept() {
    const bool counting = shows_count();
    require(counting || (!outcome_ && is_void()), "there is no count to accept");
    finish(counting ? std::nullopt : std::optional(Result{Result::Kind::no_result}));
}

void Match::resume(std::optional<Colour> asker, Seconds now) {
    require(phase() == Phase::marking, "play has not stopped");
    tracker_.overrule(asker == turn() ? line().followed_by(announced_pass(turn(), now)) : Line(line()));
    tracker_.set_hold(Hold::none);
    resumed_at_ = line().size();
}

void Match::set_terms(Terms terms) {
    if (terms.rules != terms_.rules) tracker_.overrule(line().restarted(terms.rules, line().setup()));
    const bool is_new_clock = terms.time != terms_.time;
    if (terms.opponent != terms_.opponent) ask_again();
    terms_ = std::move(terms);
    if (is_new_clock) reset_clock();
}

void Match::set_prisoners(PerColour<int> taken) {
    for (const Colour colour : both_colours) {
        require(taken[colour] >= 0 && taken[colour] <= 999, "prisoners must be from 0 to 999");
    }
    for (const Colour colour : both_colours) {
        extra_prisoners_[colour] = taken[colour] - line().position().prisoners()[colour];
    }
}

bool Match::let_attempt_stand() {
    const auto& attempt = tracker_.attempt();
    if (!attempt || tracker_.state() != GameTracker::State::in_play) return false;
    tracker_.overrule(vouched_from(line().followed_by(attempt->play), line().size()));
    return true;
}

bool Match::take_board(const Witness& witness) {
    constexpr double insistence = 10;
    if (closed_ || !is_worth_keeping()) return false;
    Clues facts = tracker_.clues(witness);
    for (const Point point : facts.points()) {
        facts[point].standing = Standing::seen;
        facts[point].touched = false;
    }
    const Explanation best = explain({line()}, CostModel(facts, {.expects_capture = false, .strictness = insistence}));
    if (!best.differences.unexplained().empty()) return false;
    tracker_.overrule(vouched_from(best.line, best.line.shared_with(line())));
    study_ending();
    return true;
}

void Match::overrule(const Line& line, const Witness& witness) {
    const Board& before = this->line().position().board();
    Points dropped = before.points();
    std::erase_if(dropped, [&](Point point) { return !before[point] || line.position().board()[point]; });
    tracker_.mark(dropped, Standing::disowned, witness);
    tracker_.overrule(line);
    resumed_at_ = std::min(resumed_at_, line.size());
    study_ending();
}

Record Match::record() const {
    Record written = transcribe(line(), tracker_.variations(), terms_);
    written.extra_prisoners = extra_prisoners_;
    if (timekeeper_) timekeeper_->annotate(written.entries);
    if (const auto colour = terms_.opponent; colour && terms_.names[*colour].empty()) {
        written.terms.names[*colour] = program_name_;
    }
    return written;
}

TableView Match::view(bool help) const {
    TableView view{.phase = phase(), .record = record(), .board = line().position().board(), .turn = turn()};
    view.prisoners = prisoners(view.record, line().position());
    view.reviewing = view.phase == Phase::playing && tracker_.state() == GameTracker::State::in_review;
    if (timekeeper_) view.clock = timekeeper_->clock();
    if (view.phase == Phase::starting || view.phase == Phase::playing) {
        const auto dictated = dictation_.prompt(line());
        view.awaits_program = is_programs_turn() && !dictated;
        if (help) view.prompt = prompter_.prompt();
        view.sound = help && prompter_.sounds();
        if (is_programs_turn() && dictated && !asks_for_stones(view.prompt)) view.prompt = *dictated;
        return view;
    }
    if (outcome_ && outcome_->result) {
        view.record.result = outcome_->result;
        if (outcome_->result == Result()) view.prompt = {Prompt::Kind::who_won};
    } else if (ending_ && (outcome_ || (help && shows_count()))) {
        const Count counted = ending_->count(view.prisoners, view.record.terms);
        view.count = counted;
        if (outcome_) {
            enter_count(view.record, counted, ending_->board());
        } else {
            view.unsure = ending_->unsure();
        }
        if (view.phase == Phase::marking) view.prompt = ending_->advice(terms_.rules);
    }
    return view;
}

}  // namespace kiroku
