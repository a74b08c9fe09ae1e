#include "engine/referee/game_end.hpp"

#include <utility>

#include "engine/tracking/heuristics.hpp"

namespace kiroku {

bool GameEnd::both_passed() const {
    const auto* closing = std::get_if<stage::Closing>(&stage_);
    return closing != nullptr ? closing->both_passed : is<stage::Marking>();
}

void GameEnd::enter(Stage stage, GameTracker& tracker) {
    using Hold = GameTracker::Hold;
    stage_ = stage;
    tracker.set_hold(Hold::none);
    if (is<stage::Marking>()) tracker.set_hold(Hold::paused);
    if (is<stage::Finished, stage::Closing, stage::Filed>()) tracker.set_hold(Hold::finished);
}

void GameEnd::follow(GameTracker& tracker, Game& game) {
    if (const auto* finished = std::get_if<stage::Finished>(&stage_); finished != nullptr && !game.end()) {
        enter(finished->by_count ? Stage(stage::Marking()) : stage::Playing(), tracker);
    }
    if (is<stage::Filed>() && !game.end()) enter(stage::Closing{tracker.line().position().stopped()}, tracker);
    if (is<stage::Marking>() && (!tracker.stopped() || is_being_finished(tracker))) enter(stage::Playing(), tracker);

    const Board board = tracker.line().position().board();
    if (is<stage::Playing, stage::Counting>()) {
        const bool counts = tracker.is_in_disorder() && reaches(Completeness::decided, board);
        enter(counts ? Stage(stage::Counting()) : stage::Playing(), tracker);
    }
    if (std::exchange(marked_on_, board.hash()) != board.hash() && !game.end()) {
        game.decided.dead.reset();
        game.judged.dead.reset();
    }
    if (!game.end()) judge(tracker, game);

    const std::optional<End> end = game.end();
    if (!end) return;
    if (is<stage::Closing, stage::Filed>()) return enter(stage::Filed(), tracker);
    if (!is<stage::Finished>()) tracker.overrule(Line(tracker.line()));
    enter(stage::Finished{!end->result}, tracker);
}

/// Players who passed too soon are told where to play on. A stone there is the game, and no dispute.
bool GameEnd::is_being_finished(const GameTracker& tracker) const {
    const Position& position = tracker.line().position();
    const LifeAndDeath* study = study_of(position.board());
    if (study == nullptr) return false;
    const auto is_unfinished = [&](Point point) {
        return contains(study->open_borders, point) ||
               (!position.rules().removes_dead_stones && contains(study->dead, point));
    };
    return std::ranges::any_of(tracker.tried_since_stop(), [&](Point stone) {
        return is_unfinished(stone) || std::ranges::any_of(position.board().neighbours(stone), is_unfinished);
    });
}

void GameEnd::judge(const GameTracker& tracker, Game& game) const {
    const Position& position = tracker.line().position();
    const bool counts = is_to_be_counted(position.board());
    if (const LifeAndDeath* study = study_of(position.board()); study != nullptr && counts) {
        game.judged.dead = study->dead;
    }

    if (const auto win = win_by_capture(game.record.terms, position); win && !tracker.stopped()) {
        game.judged.end = End{win};
    }
    const auto* closing = std::get_if<stage::Closing>(&stage_);
    if (closing == nullptr || closing->awaits_look || lacks_study(tracker)) return;
    game.judged.end = counts ? End() : End{Result()};
    if (is_void(position)) game.judged.end = End{Result{Result::Kind::no_result}};
}

GameTracker::Outlook GameEnd::outlook(const GameTracker& tracker, const Witness& witness) const {
    const Position& position = tracker.intact().position();
    const Board& board = position.board();
    const Seconds newest = newest_play(tracker.intact());
    const Clues clues = tracker.clues(witness);
    const auto is_odd = [&](Point point) {
        const Clue& clue = clues[point];
        return clue.counts() && clue.stone != board[point] && clue.stone != position.turn() && clue.since.by > newest;
    };
    const auto oddities = std::ranges::count_if(board.points(), is_odd);
    if (oddities == 0 || !could_be_played_out(board)) return {};
    const LifeAndDeath* study = study_of(board);
    if (study == nullptr) return {.is_unknown = true};
    // One stone out of place is more likely a slip, unless nothing at all is left to play.
    if (!reaches(oddities > 1 ? Completeness::decided : Completeness::settled, board)) return {};
    return {count(board, study->dead, {}, Terms())};
}

bool GameEnd::lacks_study(const GameTracker& tracker) const {
    const Board& board = tracker.line().position().board();
    const bool may_be_counted = is<stage::Closing>() || (is<stage::Playing>() && tracker.is_in_disorder());
    return study_of(board) == nullptr && (both_passed() || (may_be_counted && could_be_played_out(board)));
}

const LifeAndDeath* GameEnd::study_of(const Board& board) const {
    return study_ && study_->board == board ? &*study_ : nullptr;
}

bool GameEnd::offers_count(const GameTracker& tracker, const Game& game) const {
    return is<stage::Marking, stage::Counting>() && is_to_be_counted(tracker.line().position().board()) && game.dead();
}

bool GameEnd::reaches(Completeness completeness, const Board& board) const {
    const LifeAndDeath* study = study_of(board);
    return study != nullptr && study->completeness >= completeness;
}

bool GameEnd::is_to_be_counted(const Board& board) const {
    return both_passed() || (is<stage::Counting, stage::Closing>() && reaches(Completeness::countable, board));
}

}  // namespace kiroku
