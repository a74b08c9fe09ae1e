#pragma once

#include <map>
#include <string>

#include "ui/display/page.hpp"

namespace kiroku::test {

/// One view for each kind of screen, by name, each reached by playing at a table.
[[nodiscard]] const std::map<std::string, TableView>& scenes();

/// Those as the display shows them, and the menus and codes.
[[nodiscard]] std::map<std::string, ui::Page> pages();

}  // namespace kiroku::test
