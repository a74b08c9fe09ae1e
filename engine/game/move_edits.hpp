#pragma once

#include "engine/game/game.hpp"

// Each gives the record with the later moves kept and judged again, or throws InputError. A play keeps its id and
// times.
namespace kiroku {

/// The new play gets `id`. At the end of the record, it is timed at `now`.
[[nodiscard]] Record corrected(const Record& record, const edit::InsertMove& insert, PlayId id, Seconds now);
[[nodiscard]] Record corrected(const Record& record, const edit::RelocateMove& relocate);
[[nodiscard]] Record corrected(const Record& record, const edit::DeleteMove& erase);
[[nodiscard]] Record corrected(const Record& record, const edit::SwapMoves& swap);

/// The dead stones of `before` on the last board of `after`. A mark goes with its stone, and where dead and living
/// stones have been joined, the greater part decides.
[[nodiscard]] Points dead_after_correction(const Game& before, const Record& after);

/// With each move judged under the rules that the record now has.
[[nodiscard]] Record rejudged(Record record);

/// The plays of `before` that made way for others in `after`, if any did.
[[nodiscard]] std::optional<Replaced::Plays> replaced_plays(const Record& before, const Record& after);

/// With those plays back, and `setup` under them.
[[nodiscard]] Record restored(const Record& record, const Replaced::Plays& plays, const Board& setup);

}  // namespace kiroku
