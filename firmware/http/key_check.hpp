#pragma once

#include "firmware/http/http.hpp"

namespace kiroku::net {

inline constexpr int most_wrong_keys = 20;  ///< From one address in a minute.

/// One that is empty opens nothing.
struct Keys {
    std::string table;
    std::string director;
};

/// Says which key a request carries, and counts the wrong ones.
class KeyCheck {
public:
    enum class Finding { none, table, director, too_many_wrong };

    explicit KeyCheck(Keys keys) : keys_(std::move(keys)) {}

    [[nodiscard]] const Keys& keys() const { return keys_; }
    [[nodiscard]] Finding check(const Request& request, Seconds now);

private:
    Keys keys_;
    std::map<std::string, int> wrong_keys_;  ///< By address, since `counting_from_`.
    Seconds counting_from_{};
};

}  // namespace kiroku::net
