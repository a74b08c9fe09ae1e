#pragma once

#include <gmock/gmock.h>

#include "engine/errors.hpp"
#include "tests/support/diagrams.hpp"

namespace kiroku::test {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The message of the Error that an action throws, or "accepted".
template <typename Action>
[[nodiscard]] std::string refusal_of(Action action) {
    try {
        static_cast<void>(action());
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

/// "aa ab ba": in that order, whatever the points' own.
[[nodiscard]] inline std::string sorted(Points points) {
    std::ranges::sort(points);
    std::string text;
    for (const Point point : points) text += (text.empty() ? "" : " ") + letters(point);
    return text;
}

}  // namespace kiroku::test
