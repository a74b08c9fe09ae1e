#pragma once

#include "firmware/store/library.hpp"
#include "firmware/table/pipeline.hpp"

namespace kiroku {

/// Takes up where the library says that the table left off. `house` applies to the next game, and to the preferences.
[[nodiscard]] Referee reopen_table(const Library& library, const Settings& house, std::uint64_t seed);

/// Writes the referee's games to the library, with all that it takes to go on after a power cut.
void write_down(Referee& referee, Library& library);

}  // namespace kiroku
