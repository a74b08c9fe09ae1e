#include "engine/game/amend.hpp"

#include "engine/game/history.hpp"
#include "engine/game/move_edits.hpp"
#include "engine/life/analysis.hpp"

namespace kiroku {
namespace {

/// Carries out an edit on a copy of the game.
class Editor {
public:
    Editor(Game& game, Seconds now) : game_(game), record_(game.record), now_(now) {}

    void operator()(const edit::InsertMove& insert) {
        game_.last_play = following(game_.last_play);
        take(corrected(record_, insert, game_.last_play, now_));
    }

    void operator()(const edit::RelocateMove& relocate) { take(corrected(record_, relocate)); }
    void operator()(const edit::DeleteMove& erase) { take(corrected(record_, erase)); }
    void operator()(const edit::SwapMoves& swap) { take(corrected(record_, swap)); }

    void operator()(const edit::ToggleDead& toggle) {
        require(record_.terms.rules.removes_dead_stones, say::counted_as_it_stands);
        require(!has_given_result(), say::not_by_count);
        require(game_.dead().has_value(), say::not_marking);
        const Board board = replay(record_).board();
        require(on_board(toggle.point, board.size()), say::off_the_board);
        require(board[toggle.point].has_value(), say::no_stone_at(label(toggle.point, record_)));
        const Points chain = whole_chains(board, {toggle.point});
        Points dead = dead_stones(game_, board);
        if (std::erase_if(dead, [&](Point stone) { return contains(chain, stone); }) == 0) dead.push_back(toggle.point);
        game_.decided.dead = whole_chains(board, dead);
    }

    void operator()(const edit::SetPrisoners& prisoners) {
        constexpr int most = 999;
        const PerColour<int> in_play = replay(record_).prisoners();
        for (const Colour colour : both_colours) {
            require(prisoners.taken[colour] >= 0 && prisoners.taken[colour] <= most, say::prisoners_range(most));
            record_.extra_prisoners[colour] = prisoners.taken[colour] - in_play[colour];
        }
    }

    void operator()(const edit::Details& details) {
        record_.terms = changed(record_.terms, details.settings);
        if (details.end) details.end->result ? give_result(*details.end->result) : go_back_to_count();
        game_.date = details.date.value_or(game_.date);
        // A game that has not begun would otherwise be hidden once it does.
        game_.deleted = details.deleted.value_or(game_.deleted) && (game_.deleted || !is_blank(record_));
    }

    void operator()(edit::AcceptCount /*accept*/) {
        require(game_.dead() && !has_given_result(), say::no_count);
        game_.decided = {End(), game_.dead()};
    }

    void operator()(edit::Reopen /*reopen*/) { game_.decided.end = game_.judged.end = std::nullopt; }
    void operator()(edit::FollowBoard /*follow*/) { throw InputError(say::no_board_yet); }
    void operator()(edit::Ruling /*ruling*/) {}
    void operator()(edit::UndoEdit /*undo*/) { revert(stacks_of(game_.history).done, say::no_edit_to_undo); }
    void operator()(edit::RedoEdit /*redo*/) { revert(stacks_of(game_.history).undone, say::no_edit_to_redo); }

private:
    void take(Record corrected) {
        if (game_.dead()) {
            Points dead = dead_after_correction(game_, corrected);
            if (dead != dead_stones(game_, replay(corrected).board())) game_.decided.dead = std::move(dead);
        }
        record_ = std::move(corrected);
    }

    [[nodiscard]] bool has_given_result() const { return game_.end().value_or(End()).result.has_value(); }

    /// The result that the count has is the count, which goes on following the komi and the moves.
    void give_result(const Result& result) {
        if (game_.dead() && count_of(game_, replay(record_)).result() == result) return go_back_to_count();
        game_.decided.end = End{result};
    }

    /// A game that was never counted gets dead stones proposed. That is slow, but it is over and nothing waits.
    void go_back_to_count() {
        const Board board = replay(record_).board();
        require(can_be_counted(game_, board), say::nothing_to_count);
        game_.decided = {End(), game_.dead() ? game_.dead() : study_life_and_death(board).dead};
    }

    void revert(const std::vector<Reversible>& stack, const Phrase& if_empty) {
        require(!stack.empty(), if_empty);
        const Replaced& old = stack.back().latest->replaced;

        Terms terms = old.terms.value_or(record_.terms);
        // The camera may have seen the handicap go down since.
        const auto* details = std::get_if<edit::Details>(&stack.back().made->edit);
        if (details != nullptr && !details->settings.contains("handicap")) terms.handicap = record_.terms.handicap;
        if (old.plays) record_ = restored(record_, *old.plays, old.setup.value_or(record_.setup));
        record_.terms = terms;
        record_.extra_prisoners = old.extra_prisoners.value_or(record_.extra_prisoners);
        game_.decided = old.decided.value_or(game_.decided);
        game_.date = old.date.value_or(game_.date);
        game_.deleted = old.deleted.value_or(game_.deleted);
    }

    Game& game_;
    Record& record_;
    Seconds now_;
};

template <typename T>
std::optional<T> if_changed(const T& before, const T& after) {
    return before != after ? std::optional(before) : std::nullopt;
}

Replaced replaced_between(const Game& before, const Game& after) {
    return {replaced_plays(before.record, after.record),
            if_changed(before.record.setup, after.record.setup),
            if_changed(before.record.terms, after.record.terms),
            if_changed(before.record.extra_prisoners, after.record.extra_prisoners),
            if_changed(before.decided, after.decided),
            if_changed(before.date, after.date),
            if_changed(before.deleted, after.deleted)};
}

/// The ids of new plays depend on what else the game has had.
Replaced without_new_ids(Replaced replaced) {
    if (replaced.plays) replaced.plays->added.clear();
    return replaced;
}

}  // namespace

Game amend(const Game& game, const Edit& edit, Author author, Seconds now) {
    Game after = game;
    std::visit(Editor(after, now), edit);
    if (after.record.terms.rules != game.record.terms.rules) after.record = rejudged(after.record);
    return noted(concluded(std::move(after), game), game, edit, author);
}

Game noted(Game after, const Game& before, const Edit& edit, Author author) {
    const Replaced replaced = replaced_between(before, after);
    // An undo is kept even so, or the next would meet the same edit again.
    const bool is_in_history = std::holds_alternative<edit::UndoEdit>(edit) ||
                               std::holds_alternative<edit::RedoEdit>(edit) ||
                               std::holds_alternative<edit::Ruling>(edit);
    if (replaced == Replaced() && !is_in_history) return after;
    if (after.history.size() >= longest_history) after.history.erase(after.history.begin());
    after.history.push_back({edit, author, replaced, after.last_play});
    return after;
}

Game amended_like(Game game, const Game& other, bool was_played_on) {
    for (const Reversible& step : stacks_of(other.history).done) {
        Edit edit = step.made->edit;
        auto* details = std::get_if<edit::Details>(&edit);
        if (details != nullptr && was_played_on) details->end.reset();
        try {
            Game after = amend(game, edit, step.made->author);
            const bool fits = without_new_ids(replaced_between(game, after)) == without_new_ids(step.made->replaced);
            if (details != nullptr || fits) game = std::move(after);
        } catch (const InputError&) {
            continue;
        }
    }
    return game;
}

bool is_lockable(const Edit& edit, const Game& game, const Preferences& preferences) {
    const Choices choices{game.record.terms, preferences};
    if (const auto* details = std::get_if<edit::Details>(&edit)) {
        return details->deleted == true || changes_lockable(choices, details->settings);
    }
    if (!std::holds_alternative<edit::UndoEdit>(edit) && !std::holds_alternative<edit::RedoEdit>(edit)) return false;
    const Game after = amend(game, edit, Author::page);
    Choices then{after.record.terms, preferences};
    then.terms.handicap = choices.terms.handicap;
    return (after.deleted && !game.deleted) || changes_lockable(choices, differences(choices, then));
}

}  // namespace kiroku
