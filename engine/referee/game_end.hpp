#pragma once

#include "engine/game/game.hpp"
#include "engine/life/analysis.hpp"
#include "engine/tracking/game_tracker.hpp"

namespace kiroku {

/// Where a game at the table stands.
namespace stage {

struct Playing {};

/// Both have passed, and are agreeing on dead stones.
struct Marking {};

/// The players are counting by hand, with no word to the referee.
struct Counting {};

/// It has a result, and its stones are still on the board.
struct Finished {
    bool by_count = false;
};

/// It has left the board with no result, and waits for a second look and life and death to give it one.
struct Closing {
    bool both_passed = false;
    bool awaits_look = false;
};

/// It has a result, and has left the board.
struct Filed {};

}  // namespace stage

using Stage =
    std::variant<stage::Playing, stage::Marking, stage::Counting, stage::Finished, stage::Closing, stage::Filed>;

/// Takes a game from stage to stage, and gives it Kiroku's own verdict. It asks about life and death, and never waits.
class GameEnd {
public:
    explicit GameEnd(const Board& board) : marked_on_(board.hash()) {}

    template <typename... Stages>
    [[nodiscard]] bool is() const {
        return (std::holds_alternative<Stages>(stage_) || ...);
    }

    [[nodiscard]] bool both_passed() const;

    /// The tracker holds its line in every stage in which play has stopped.
    void enter(Stage stage, GameTracker& tracker);

    /// Moves on as far as the board, the game's verdicts and what it has learnt allow.
    void follow(GameTracker& tracker, Game& game);

    /// The dead stones belong to this position now. A correction keeps them, and playing on does not.
    void keep_marks_on(const Board& board) { marked_on_ = board.hash(); }

    /// What the tracker should know before it accounts for the facts again.
    [[nodiscard]] GameTracker::Outlook outlook(const GameTracker& tracker, const Witness& witness) const;

    /// Whether the stage needs a study of the game's position that it does not have.
    [[nodiscard]] bool lacks_study(const GameTracker& tracker) const;
    void learn(LifeAndDeath study) { study_ = std::move(study); }

    /// Null unless that is the board last studied.
    [[nodiscard]] const LifeAndDeath* study_of(const Board& board) const;

    /// Whether the players have a count in front of them that they could accept.
    [[nodiscard]] bool offers_count(const GameTracker& tracker, const Game& game) const;

private:
    [[nodiscard]] bool reaches(Completeness completeness, const Board& board) const;
    [[nodiscard]] bool is_to_be_counted(const Board& board) const;
    [[nodiscard]] bool is_being_finished(const GameTracker& tracker) const;
    void judge(const GameTracker& tracker, Game& game) const;

    Stage stage_;
    std::optional<LifeAndDeath> study_;
    std::uint64_t marked_on_;  ///< The position that the game's dead stones belong to.
};

}  // namespace kiroku
