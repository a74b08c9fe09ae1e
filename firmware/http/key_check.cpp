#include "firmware/http/key_check.hpp"

#include "engine/text.hpp"

namespace kiroku::net {
namespace {

/// Takes as long for a near miss as for a wild one.
bool carries_key(std::string_view authorization, std::string_view key) {
    constexpr std::string_view scheme = "bearer ";
    if (lower_case(authorization.substr(0, scheme.size())) != scheme ||
        authorization.size() != scheme.size() + key.size()) {
        return false;
    }
    unsigned difference = 0;
    for (std::size_t i = 0; i < key.size(); ++i) {
        difference |= static_cast<unsigned char>(authorization[scheme.size() + i] ^ key[i]);
    }
    return difference == 0;
}

}  // namespace

std::optional<Response> KeyCheck::check(const Request& request, Seconds now) {
    if (now - counting_from_ >= std::chrono::minutes(1)) wrong_keys_.clear();
    if (wrong_keys_.empty()) counting_from_ = now;
    if (!request.authorization.empty()) {
        const auto known = wrong_keys_.find(request.peer);
        if (known != wrong_keys_.end() && known->second >= most_wrong_keys) {
            return refusal(429, "there have been too many wrong keys; wait a minute");
        }
        if (carries_key(request.authorization, key_)) return std::nullopt;
        ++wrong_keys_[request.peer];
    }
    return refusal(401, "this needs the table's key, as \"Authorization: Bearer KEY\"");
}

}  // namespace kiroku::net
