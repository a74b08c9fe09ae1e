#include "engine/referee/referee.hpp"

#include <cassert>
#include <utility>

#include "engine/game/amend.hpp"
#include "engine/referee/view.hpp"
#include "engine/tracking/heuristics.hpp"
#include "engine/tracking/transcript.hpp"
#include "engine/view/teaching.hpp"

namespace kiroku {
namespace {

constexpr Seconds first_look_lasts{0.35};
constexpr Seconds second_thoughts_every{1};

std::optional<Witness> witness_at(const Opening& opening) {
    if (!opening.bookmark) return std::nullopt;
    return Witness(facts_of(*opening.bookmark, line_of(opening.game.record)), opening.cadence, opening.time);
}

bool is_left_over(const Clue& clue) {
    return clue.stone && clue.standing == Standing::overlooked && clue.confidence >= clear_from;
}

Match match_at(const Opening& opening, const std::optional<Witness>& witness) {
    if (!opening.bookmark || !witness) return Match(opening.game);
    return Match(opening.game, marks_of(*opening.bookmark, witness->facts()), *opening.bookmark);
}

}  // namespace

Referee::Referee(const Opening& opening)
    : cadence_(opening.cadence),
      dice_(opening.seed),
      house_(opening.house),
      next_terms_(opening.after_restart),
      handover_(opening.handover),
      opened_at_(opening.time),
      now_(opening.time),
      witness_(witness_at(opening)),
      is_unconfirmed_(opening.after_restart.has_value()),
      last_sighting_(now_),
      match_(match_at(opening, witness_)),
      followed_at_(now_),
      prompter_(cadence_) {
    if (witness_) timeline_.emplace(witness_->facts(), cadence_);
    if (!is_unconfirmed_) follow();
    publish();
}

void Referee::take(const Input& input) {
    assert(input.time >= now_);
    now_ = input.time;
    std::visit([this](const auto& what) { take(what); }, input.what);
    if (!match_.awaits_look()) evidence_.reset();
    if (match_.awaits_look() && !evidence_ && timeline_) {
        evidence_ = std::make_shared<const GameEvidence>(match_.evidence(*timeline_));
    }
}

void Referee::take(const Sighting& sighting) {
    last_sighting_ = now_;
    const bool was_blind = std::exchange(obstacle_, std::nullopt).has_value();
    if (successor_) {
        if (successor_->setup.size() == sighting.size()) successor_->witness.observe(sighting, now_);
        return;
    }
    if (!witness_ || is_unconfirmed_ || witness_->facts().size() != sighting.size()) {
        take_first_look(sighting);
        return publish();
    }
    first_look_.reset();
    if (timeline_) timeline_->observe(sighting, now_);
    const bool is_unsettled = uncleared_ || (!match_.is_closed() && !match_.tracker().is_at_rest());
    const bool has_changed = witness_->observe(sighting, now_);
    match_.note_view(*witness_);
    if (has_changed || (is_unsettled && now_ - followed_at_ >= second_thoughts_every)) {
        follow();
        return publish();
    }
    const Prompter before = prompter_;
    prompter_.update(match_.tracker(), *witness_, now_);
    if (was_blind || view_.out_of_view != witness_->out_of_view() || has_flag_to_show(now_) ||
        before.prompt() != prompter_.prompt() || before.sounds() != prompter_.sounds()) {
        publish();
    }
}

void Referee::take(Obstacle obstacle) {
    if ((witness_ && now_ - last_sighting_ < blind_for_too_long) || obstacle_ == obstacle) return;
    obstacle_ = obstacle;
    publish();
}

void Referee::take(const LifeAndDeath& study) {
    const bool tracker_waited = match_.tracker_waits();
    match_.learn(study);
    if (tracker_waited) follow();
    publish();
}

void Referee::take(const Estimate& estimate) {
    if (estimate.board.size() != view_.board.size()) return;
    estimate_ = estimate;
    publish();
}

void Referee::take(const SecondLook& look) {
    if (look.evidence != evidence_) return;
    match_.learn(look);
    prompter_ = Prompter(cadence_);
    publish();
}

void Referee::take(EndOfFootage /*end*/) {
    if (witness_ && !match_.is_closed()) match_.ask_for_look();
    if (match_.end().is<stage::Counting, stage::Marking>()) match_.close();
    publish();
}

/// Starts on the first board, or on one of another size. The stones already there are the set-up.
void Referee::take_first_look(const Sighting& sighting) {
    if (!first_look_ || first_look_->witness.facts().size() != sighting.size()) {
        first_look_ = FirstLook{Witness(sighting.size(), cadence_), now_};
    }
    first_look_->witness.observe(sighting, now_);
    if (cadence_ == Cadence::video && now_ - first_look_->began < first_look_lasts) return;

    const Witness seen = first_look_->witness;
    first_look_.reset();
    if (std::exchange(is_unconfirmed_, false) && witness_ && is_same_game(witness_->facts(), seen.facts())) {
        return follow();
    }
    start({seen, seen.stones(), Marks(sighting.size())}, is_blank(game().record));
}

void Referee::follow() {
    if (!witness_ || successor_) return;
    if (witness_->stones().stone_count() == 0) handover_.last_board.reset();
    const Witness witness = *witness_;
    followed_at_ = now_;
    if (!match_.is_closed() && is_cleared(match_.tracker().intact().position().board(), witness.stones())) {
        match_.overlook(witness.facts().where([&](const Fact& fact) { return fact.stone && fact.since.by < now_; }),
                        witness);
        if (is_false_start()) {
            start({witness, Board(witness.facts().size()), match_.tracker().marks()}, true);
        } else {
            uncleared_ = match_;
            match_.close();
        }
    }
    if (match_.is_closed()) watch_cleared_board(witness);
    match_.follow(witness, now_);
    prompter_.update(match_.tracker(), witness, now_);
}

/// The result stays on the display until the next game's first stone, or until the last game's stones are back.
void Referee::watch_cleared_board(const Witness& witness) {
    constexpr Seconds uncovering{1};
    const Clues clues = match_.tracker().clues(witness);
    const Points stones = clues.where([](const Clue& clue) { return clue.stone && clue.counts(); });
    if (stones.empty()) return;

    const Board last = match_.line().position().board();
    const auto back = std::ranges::count_if(stones, [&](Point point) { return clues[point].stone == last[point]; });
    const bool are_old = uncleared_ && 10 * back >= 9 * std::ssize(stones);
    // Stones come back from under a cover in bunches, and a new game's first stone comes alone.
    const Seconds first =
        clues[std::ranges::min(stones, {}, [&](Point point) { return clues[point].since.by; })].since.by;
    const auto with_first =
        std::ranges::count_if(stones, [&](Point point) { return clues[point].since.by - first < uncovering; });
    const bool came_alone = with_first == 1 && now_ - first >= uncovering;
    if (uncleared_ && are_old && 5 * back >= 4 * last.stone_count()) {
        match_ = *uncleared_;
        if (timeline_) timeline_->forget_absence(last, newest_play(match_.line()));
        uncleared_.reset();
    } else if (!are_old || came_alone) {
        start({witness, Board(last.size()), match_.tracker().marks()}, false);
    }
}

bool Referee::is_false_start() const {
    return !game().end() && !is_worth_keeping(match_.tracker().intact());
}

Terms Referee::inherited_terms() const {
    return next_terms_.value_or(for_next_pair(game().record.terms, house_.even_komi));
}

void Referee::start(const Successor& board, bool was_no_game) {
    uncleared_.reset();
    if (!was_no_game) {
        match_.close();
        successor_ = board;
        return;
    }
    Game blank = set_up_afresh(game(), board.setup);
    blank.record.terms = match_.terms();
    // Prisoners that were entered for a position go with its stones.
    if (board.setup.stone_count() == 0 && match_.line().setup().stone_count() > 0) blank.record.extra_prisoners = {};
    match_ = Match(blank, board.marks, {.time = now_});
    witness_ = board.witness;
    timeline_.emplace(board.witness.facts(), cadence_);
    prompter_ = Prompter(cadence_);
    estimate_.reset();
}

std::optional<Question> Referee::question() const {
    if (evidence_) return Question{Question::Kind::second_look, view_.board, evidence_};
    if (const auto board = match_.to_study()) return Question{Question::Kind::life_and_death, *board};
    if (!wants_estimate(view_) || (estimate_ && estimate_->board == view_.board)) return std::nullopt;
    return Question{Question::Kind::estimate, view_.board};
}

bool Referee::has_flag_to_show(Seconds time) const {
    return view_.prompt.kind == Prompt::Kind::none && fallen_flag(view_, time);
}

TableState Referee::state() const {
    if (!witness_ || match_.end().is<stage::Filed>() || is_blank(game().record)) {
        return {house_, std::nullopt, handover_};
    }
    return {house_, match_.bookmark(*witness_, now_), handover_};
}

std::optional<Opening> Referee::next() const {
    if (!successor_ || !match_.end().is<stage::Filed>() || match_.awaits_look()) return std::nullopt;
    const Terms terms = changed(inherited_terms(), handover_.for_next);
    const Terms even = terms.handicap == 0 ? terms : inherited_terms();
    const auto& [witness, setup, marks] = *successor_;
    Opening opening{now_,
                    cadence_,
                    Dice(dice_).bits(),
                    {house_.preferences, even.handicap == 0 ? even.komi : house_.even_komi},
                    {.record = {terms, setup}},
                    Bookmark{now_, loose_points(setup, marks, witness)}};
    constexpr int fewest_left = 2;
    if (witness.stones().stone_count() >= fewest_left) opening.handover.last_board = view_.board;
    return opening;
}

std::optional<Opening> Referee::back_to(const Game& last, Author author) const {
    if (!witness_ || !is_same_game(replay(last.record).board(), witness_->facts())) return std::nullopt;
    return taken_up(amend(last, edit::Reopen{}, author), *witness_, opened_at_,
                    {now_, cadence_, Dice(dice_).bits(), house_});
}

std::optional<Opening> Referee::fresh_start() const {
    if (match_.line().size() > 0 || game().end() || next_terms_) return std::nullopt;
    Opening opening{now_, cadence_, Dice(dice_).bits(), house_, game()};
    opening.game.record.terms = match_.terms();
    opening.handover = handover_;
    if (witness_) opening.bookmark = match_.bookmark(*witness_, now_);
    return opening;
}

std::optional<Opening> Referee::start_from(const Board& setup, const Witness& witness, Standing others,
                                           Seconds now) const {
    if (successor_) return std::nullopt;
    assert(is_blank(game().record));
    Points differing = setup.points();
    std::erase_if(differing, [&](Point point) { return witness.facts()[point].stone == setup[point]; });
    Marks marks(setup.size());
    marks.set(differing, others, witness.facts());
    Opening opening{now,
                    cadence_,
                    Dice(dice_).bits(),
                    house_,
                    set_up_afresh(game(), setup),
                    Bookmark{now, loose_points(setup, marks, witness)}};
    opening.game.record.terms = match_.terms();
    opening.handover = handover_;
    return opening;
}

void Referee::publish() {
    TableView view{
        .preferences = house_.preferences, .record = game().record, .changes = static_cast<int>(game().history.size())};
    if (witness_) {
        match_.keep_time(*witness_, obstacle_ || is_unconfirmed_, obstacle_ ? last_sighting_ : now_);
        view = view_of(match_, prompter_, house_.preferences);
        view.out_of_view = witness_->out_of_view();
        view.has_leftovers =
            view.phase == Phase::starting && !match_.tracker().clues(*witness_).where(is_left_over).empty();
    }
    view.pairing = pairing_;
    const std::optional<Board>& last = handover_.last_board;
    view.can_go_back = last && witness_ && !game().end() && is_same_game(*last, witness_->facts());
    view.next = changed(inherited_terms(), handover_.for_next);
    if (obstacle_) {
        view.prompt = {.kind = Prompt::Kind::camera, .obstacle = obstacle_};
        view.sound = view.preferences.mode != Mode::record_only && view.phase == Phase::playing;
    } else if (const auto colour = fallen_flag(view, now_); colour && view.prompt.kind == Prompt::Kind::none) {
        view.prompt = {.kind = Prompt::Kind::flag, .colour = colour};
    }
    add_teaching(view, estimate_);
    if (view == view_) return;
    view_ = std::move(view);
    ++revision_;
}

}  // namespace kiroku
