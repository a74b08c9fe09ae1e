#pragma once

#include <functional>

#include "firmware/tournament/pairings.hpp"

// OpenGotha's tournament file, in UTF-8. No entity is expanded, and nothing outside it is read. These throw InputError.
namespace kiroku {

[[nodiscard]] Pairings read_open_gotha(const std::string& text, Warnings& warnings);

/// The same text, but for the results that `decide` changes. It is given each game with the result that it has.
[[nodiscard]] std::string with_decisions(const std::string& text,
                                         const std::function<std::optional<Decision>(const Fixture&)>& decide);

}  // namespace kiroku
