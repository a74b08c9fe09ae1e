#pragma once

#include "engine/tracking/line.hpp"
#include "engine/tracking/witness.hpp"

namespace kiroku {

/// When part of a game's board was outside the picture, and so where its record may lack a move.
class CutOff {
public:
    void note(const Witness& witness);

    /// Whether a colour has played twice meanwhile, from the play at `first` on.
    [[nodiscard]] bool hid_a_turn(const Line& line, int first) const;

    /// Flags the move after each such turn, and the last of a game that `is_over`. Black stones in a row at the start
    /// are no handicap then, unless one was `agreed` or they are on its points.
    void flag_gaps(Record& record, const Terms& agreed, bool is_over) const;

private:
    [[nodiscard]] bool covers(Window when) const { return span_ && span_->after <= when.by && when.by <= span_->by; }

    std::optional<Window> span_;  ///< From the first such picture to the last.
    bool lasts_ = false;
};

/// The stones of `board` that have gone, and whose chains had liberties only outside the picture.
[[nodiscard]] Points captured_unseen(const Board& board, const Witness& witness);

}  // namespace kiroku
