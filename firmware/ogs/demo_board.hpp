#pragma once

#include <map>
#include <set>

#include "firmware/json/values.hpp"

namespace kiroku::ogs {

/// What OGS's form for a new demo board would send for this game.
[[nodiscard]] Json demo_request(const std::string& table, const Record& record);

/// A demo board's tree of moves, as its log of review messages leaves it.
class DemoBoard {
public:
    /// Follows one message of the log. What it does not know is passed over.
    void follow(const Json& message);

    /// The messages after which the board holds this game and no other branch, with its result as a comment. It has
    /// followed them.
    [[nodiscard]] std::vector<Json> change_to(const Record& record);

private:
    /// Each step is a move, "dd" or "..", or a stone that is set up, "!1dd".
    using Path = std::vector<std::string>;

    void go_to(const Path& path);
    void delete_current();

    std::set<Path> leaves_;
    Path current_;
    std::map<Path, std::string> comments_;
};

}  // namespace kiroku::ogs
