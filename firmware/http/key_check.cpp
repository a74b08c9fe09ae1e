#include "firmware/http/key_check.hpp"

#include "engine/text.hpp"

namespace kiroku::net {
namespace {

/// Takes as long for a near miss as for a wild one.
bool carries_key(std::string_view authorization, std::string_view key) {
    constexpr std::string_view scheme = "bearer ";
    if (key.empty() || lower_case(authorization.substr(0, scheme.size())) != scheme ||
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

KeyCheck::Finding KeyCheck::check(const Request& request, Seconds now) {
    if (now - counting_from_ >= std::chrono::minutes(1)) wrong_keys_.clear();
    if (wrong_keys_.empty()) counting_from_ = now;
    if (request.authorization.empty()) return Finding::none;
    const auto known = wrong_keys_.find(request.peer);
    if (known != wrong_keys_.end() && known->second >= most_wrong_keys) return Finding::too_many_wrong;
    if (carries_key(request.authorization, keys_.director)) return Finding::director;
    if (carries_key(request.authorization, keys_.table)) return Finding::table;
    ++wrong_keys_[request.peer];
    return Finding::none;
}

}  // namespace kiroku::net
