#pragma once

#include <memory>
#include <vector>

#include "engine/record/record.hpp"
#include "engine/tracking/marks.hpp"

namespace kiroku {

/// A stone that was put down, or a pass that was announced.
struct Play {
    Move move;
    Window when;
    float confidence = 1;
    bool vouched = false;  ///< The players said so, and the camera may not argue.
    bool moved = false;
    bool guessed = false;   ///< Its place in the order, by a referee who saw what `when` no longer tells.
    PlayId id{};            ///< None until the tracker accepts it.
    bool disputed = false;  ///< Another account of the game parts from it here, or the board did.

    bool operator==(const Play&) const = default;
};

/// An account of a game: a set-up and plays, with what the rules make of each. Copies and edits share their history.
class Line {
public:
    /// What a second play in a row by one colour amounts to.
    enum class Repeat {
        none,
        handicap,  ///< Black's stones before White's first.
        neutral,   ///< Filling a neutral point at the end.
        pass,      ///< The opponent passed, or this is out of turn.
    };

    struct Step {
        Play play;
        Position position;  ///< After the play.
        Repeat repeat = Repeat::none;
        std::optional<Violation> breach;  ///< Apart from the turn.

        [[nodiscard]] bool is_irregular() const { return breach || repeat == Repeat::pass; }
    };

    Line(const Rules& rules, const Board& setup) : start_(rules, setup) {}

    [[nodiscard]] int size() const { return static_cast<int>(steps_.size()); }
    [[nodiscard]] const Step& operator[](int index) const { return *steps_[index]; }
    [[nodiscard]] const Board& setup() const { return start_.board(); }
    [[nodiscard]] const Position& position() const { return before(size()); }
    [[nodiscard]] const Position& before(int index) const { return index == 0 ? start_ : steps_[index - 1]->position; }
    [[nodiscard]] std::vector<Play> plays(int from = 0) const;

    /// The last play on a point.
    [[nodiscard]] std::optional<int> find(Point point) const;

    /// The last play that took a stone off a point.
    [[nodiscard]] std::optional<int> find_capture(Point point) const;

    /// How many moves at the start are the same in both.
    [[nodiscard]] int shared_with(const Line& other) const;

    /// Equal for the same set-up and moves.
    [[nodiscard]] std::uint64_t hash() const;

    /// With `removed` plays from `index` on replaced by `added`.
    [[nodiscard]] Line spliced(int index, int removed, const std::vector<Play>& added = {}) const;
    [[nodiscard]] Line followed_by(const Play& play) const { return spliced(size(), 0, {play}); }
    [[nodiscard]] Line first(int count) const { return spliced(count, size() - count); }
    [[nodiscard]] Line restarted(const Rules& rules, const Board& setup) const;
    [[nodiscard]] Line with_setup(Point point, Stone stone) const;

private:
    void append(const Play& play);

    Position start_;
    std::vector<std::shared_ptr<const Step>> steps_;
};

}  // namespace kiroku
