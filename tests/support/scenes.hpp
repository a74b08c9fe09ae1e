#pragma once

#include <map>
#include <string>

#include "engine/referee/table_view.hpp"

namespace kiroku::test {

/// One view for each kind of screen, by name, each reached by playing at a table.
[[nodiscard]] const std::map<std::string, TableView>& scenes();

}  // namespace kiroku::test
