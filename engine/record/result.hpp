#pragma once

#include <string>

#include "engine/board/colour.hpp"

namespace kiroku {

struct Result {
    enum class Kind { points, resignation, first_capture, draw, no_result, unknown };

    Kind kind = Kind::unknown;
    Colour winner = Colour::black;  ///< For the first three kinds.
    double margin = 0;              ///< For a win on points.

    [[nodiscard]] static Result from_lead(double black_lead);
    bool operator==(const Result&) const = default;
};

/// "B+3.5", "W+R", "0", "Void" or "?".
[[nodiscard]] std::string notation(const Result& result);

/// "Black wins by 3.5".
[[nodiscard]] std::string in_words(const Result& result);

}  // namespace kiroku
