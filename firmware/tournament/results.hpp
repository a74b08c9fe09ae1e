#pragma once

#include "firmware/store/library.hpp"
#include "firmware/tournament/sheet.hpp"

namespace kiroku {

[[nodiscard]] Json json_of(const SheetRow& row, Language language = {});

/// It can be read back as pairings.
[[nodiscard]] std::string results_csv(const std::vector<SheetRow>& rows);

/// With names like "Round 2 - Table 03 - Kuro - Shiro.sgf". Nothing if no row has a game.
[[nodiscard]] std::string records_zip(Library& library, const std::vector<SheetRow>& rows);

}  // namespace kiroku
