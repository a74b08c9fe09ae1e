#pragma once

#include <optional>
#include <string>

#include "engine/text.hpp"

// Each table has these topics under kiroku/tables/NAME/.
namespace kiroku::topic {

inline constexpr std::string_view state = "state";          ///< The live game, retained.
inline constexpr std::string_view online = "online";        ///< "true" or "false", retained; also the last will.
inline constexpr std::string_view game = "game";            ///< A finished game, sent until it is received.
inline constexpr std::string_view received = "received";    ///< A hall's answer to that.
inline constexpr std::string_view catalogue = "catalogue";  ///< The games that the table has, retained.
inline constexpr std::string_view wanted = "wanted";        ///< Those of them that a hall lacks.
inline constexpr std::string_view pairing = "pairing";      ///< Who is to play there, from a hall; retained.

inline constexpr std::string_view root = "kiroku/tables/";

[[nodiscard]] inline std::string of_table(std::string_view table, std::string_view kind) {
    return std::string(root) + percent_encoded(table) + '/' + std::string(kind);
}

[[nodiscard]] inline std::string of_all_tables(std::string_view kind) {
    return std::string(root) + "+/" + std::string(kind);
}

struct Parts {
    std::string table;
    std::string kind;
};

[[nodiscard]] inline std::optional<Parts> parse(const std::string& topic) {
    const auto slash = topic.find('/', root.size());
    if (!topic.starts_with(root) || slash == std::string::npos) return std::nullopt;
    return Parts{percent_decoded(topic.substr(root.size(), slash - root.size())), topic.substr(slash + 1)};
}

}  // namespace kiroku::topic
