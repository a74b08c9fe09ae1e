#pragma once

#include "firmware/http/http.hpp"

namespace kiroku::net {

inline constexpr int most_wrong_keys = 20;  ///< From one address in a minute.

/// Checks the key.
class KeyCheck {
public:
    explicit KeyCheck(std::string key) : key_(std::move(key)) {}

    /// Gives the refusal, or nothing if the request may pass.
    [[nodiscard]] std::optional<Response> check(const Request& request, Seconds now);

private:
    std::string key_;
    std::map<std::string, int> wrong_keys_;  ///< By address, since `counting_from_`.
    Seconds counting_from_{};
};

}  // namespace kiroku::net
