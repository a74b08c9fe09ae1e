#pragma once

#include "engine/tracking/line.hpp"

namespace kiroku {

/// Writes a line down as a record. Black's opening run of stones becomes the handicap, and passes are put in wherever
/// a colour plays twice.
[[nodiscard]] Record transcribe(const Line& line, const std::vector<Line>& variations, Terms terms);

/// The plays that a record's entries were written from.
[[nodiscard]] std::vector<Play> plays_of(const std::vector<Entry>& entries);

/// The line that a record was written from, with the handicap as its set-up.
[[nodiscard]] Line line_of(const Record& record);

/// For each entry of the line's record, the index of its play. An inferred pass has that of the play after it.
[[nodiscard]] std::vector<int> play_indices(const Line& line, const Terms& terms);

}  // namespace kiroku
