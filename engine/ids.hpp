#pragma once

#include <concepts>

namespace kiroku {

/// The store mints these. They count up from 1, so they order games whatever the date says.
enum class GameId : int {};

/// A play's identity within its game, which no correction changes. They count up from 1, and are never used again.
enum class PlayId : int {};

/// A move's place in the record as it stands, from 1. It is how people name a move, so it changes with corrections.
enum class MoveNumber : int {};

template <typename T>
concept Numbered = std::same_as<T, GameId> || std::same_as<T, PlayId> || std::same_as<T, MoveNumber>;

template <Numbered T>
[[nodiscard]] constexpr int number_of(T id) {
    return static_cast<int>(id);
}

template <Numbered T>
[[nodiscard]] constexpr T following(T id) {
    return T{number_of(id) + 1};
}

}  // namespace kiroku
