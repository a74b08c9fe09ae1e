#pragma once

#include "engine/tracking/line.hpp"

namespace kiroku {

/// Writes a line down as a record. Black's opening run of stones becomes the handicap, and passes are put in wherever
/// a colour plays twice.
[[nodiscard]] Record transcribe(const Line& line, const std::vector<Line>& variations, Terms terms);

/// For each entry of the line's record, the index of its play. An inferred pass has that of the play after it.
[[nodiscard]] std::vector<int> play_indices(const Line& line, const Terms& terms);

}  // namespace kiroku
