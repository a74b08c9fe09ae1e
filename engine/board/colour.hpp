#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/words/catalogue.hpp"

namespace kiroku {

enum class Colour : std::uint8_t { black, white };

inline constexpr std::array both_colours{Colour::black, Colour::white};

[[nodiscard]] constexpr Colour opponent(Colour colour) {
    return colour == Colour::black ? Colour::white : Colour::black;
}

/// "B" or "W", as in SGF and JSON.
[[nodiscard]] constexpr std::string_view letter(Colour colour) {
    return colour == Colour::black ? "B" : "W";
}

[[nodiscard]] constexpr std::optional<Colour> colour_lettered(std::string_view text) {
    if (text != "B" && text != "W") return std::nullopt;
    return text == "B" ? Colour::black : Colour::white;
}

[[nodiscard]] constexpr MessageId title(Colour colour) {
    return colour == Colour::black ? say::black : say::white;
}

/// What stands on a point: a stone of one colour, or nothing.
using Stone = std::optional<Colour>;

/// One value for each player.
template <typename T>
struct PerColour {
    T black{};
    T white{};

    [[nodiscard]] constexpr T& operator[](Colour colour) { return colour == Colour::black ? black : white; }
    [[nodiscard]] constexpr const T& operator[](Colour colour) const { return colour == Colour::black ? black : white; }
    bool operator==(const PerColour&) const = default;
};

}  // namespace kiroku
