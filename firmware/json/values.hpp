#pragma once

#include <nlohmann/json.hpp>

#include "engine/referee/table_view.hpp"

// How the engine's values are spelled in JSON. Programs rely on every name here.
namespace kiroku {

using Json = nlohmann::ordered_json;

/// One line. Bytes that are not UTF-8, as a file name may have, are replaced.
[[nodiscard]] std::string json_line(const Json& value);

[[nodiscard]] Json json_of(const Points& points);
[[nodiscard]] Json json_of(const Count& count);

/// The stones of each colour.
[[nodiscard]] Json json_of(const Board& board);

/// `board` is the record's, which says what a `restore` prompt wants.
[[nodiscard]] Json json_of(const Prompt& prompt, const Board& board);

/// The fields `rules`, `komi`, `handicap`, `black` and `white`.
[[nodiscard]] Json json_of(const Terms& terms);

[[nodiscard]] Json json_of(const TableView& view, int revision);

template <typename T>
[[nodiscard]] Json json_of(const PerColour<T>& values) {
    return {{"B", values.black}, {"W", values.white}};
}

/// Empty for a pass.
[[nodiscard]] inline std::string letters(Move move) {
    return move.point ? letters(*move.point) : "";
}

}  // namespace kiroku
