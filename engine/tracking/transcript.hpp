#pragma once

#include "engine/tracking/line.hpp"

namespace kiroku {

/// Writes a line down as a record. Black's opening run of stones becomes the handicap, and passes are put in wherever
/// a colour plays twice.
[[nodiscard]] Record transcribe(const Line& line, const std::vector<Line>& variations, Terms terms);

/// Flags where a move may have been played outside the picture, while the board was cut off: after an inferred pass,
/// and at the end of a game that `is_over`.
void flag_gaps(std::vector<Entry>& entries, Window cut_off, bool is_over);

/// The plays that a record's entries were written from.
[[nodiscard]] std::vector<Play> plays_of(const std::vector<Entry>& entries);

/// The line that a record was written from, with the handicap as its set-up.
[[nodiscard]] Line line_of(const Record& record);

/// For each entry of the line's record, the index of its play. An inferred pass has that of the play after it.
[[nodiscard]] std::vector<int> play_indices(const Line& line, const Terms& terms);

}  // namespace kiroku
