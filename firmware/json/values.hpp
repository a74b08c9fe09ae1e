#pragma once

#include <nlohmann/json.hpp>

#include "engine/settings/settings.hpp"
#include "engine/view/table_view.hpp"

// How the engine's values are spelled in JSON. Programs rely on every name here.
namespace kiroku {

using Json = nlohmann::ordered_json;

/// One line. Bytes that are not UTF-8, as a file name may have, are replaced.
[[nodiscard]] std::string json_line(const Json& value);

[[nodiscard]] Json json_of(const std::vector<GameId>& games);
[[nodiscard]] Json json_of(const Points& points);
[[nodiscard]] Json json_of(const Count& count);

/// The stones of each colour.
[[nodiscard]] Json json_of(const Board& board);

/// `board` is the record's, which says what a `restore` prompt wants.
[[nodiscard]] Json json_of(const Prompt& prompt, const Board& board);

[[nodiscard]] Json json_of(const PerColour<Points>& points);
[[nodiscard]] Json json_of(TimeLeft left);
[[nodiscard]] Json json_of(const Clock& clock, Seconds now);

// In the fields of a `settings` command.
[[nodiscard]] Json json_of(const SettingValue& value);
[[nodiscard]] Json json_of(const Terms& terms);
[[nodiscard]] Json json_of(const Preferences& preferences);

class Fields;

// Reading the same back. These throw InputError.
[[nodiscard]] TimeLeft time_left_from(const Fields& fields);
[[nodiscard]] Clock clock_from(const Fields& fields);
[[nodiscard]] Phase phase_from(const Fields& fields);

template <typename T>
[[nodiscard]] Json json_of(const PerColour<T>& values) {
    return {{"B", values.black}, {"W", values.white}};
}

/// Empty for a pass.
[[nodiscard]] inline std::string letters(Move move) {
    return move.point ? letters(*move.point) : "";
}

}  // namespace kiroku
