#include "firmware/wifi/hotspot.hpp"

#include <utility>

#include "engine/errors.hpp"

namespace kiroku::net {
namespace {

constexpr Seconds short_wait{30};
constexpr Seconds router_restart{180};
constexpr Seconds look_again_after{180};

/// While the machine is connecting, the wait runs so many times slower: DHCP alone may take 45 seconds, but a wrong
/// password must not keep the hotspot away for good.
constexpr int slower_while_connecting = 5;

}  // namespace

Hotspot::Hotspot(HotspotOptions options, NetworkManager manager)
    : options_(std::move(options)),
      manager_(std::move(manager)),
      wait_left_(options_.patience.value_or(options_.needs_club ? router_restart : short_wait)) {}

std::optional<ui::WifiNetwork> Hotspot::tend(Seconds now) {
    if (!options_.wanted) return std::nullopt;
    const Seconds passed = now - std::exchange(tended_at_, now).value_or(now);
    try {
        const auto [link, radio] = manager_.status();
        is_on_ = link == NetworkManager::Link::hotspot;
        is_on_ = is_on_ ? keep_or_drop(radio, passed) : wait_or_start(link, passed);
    } catch (const ProgramError& error) {
        log_(std::string("hotspot: ") + error.what());
    }
    return is_on_ ? std::optional(options_.network) : std::nullopt;
}

bool Hotspot::wait_or_start(NetworkManager::Link link, Seconds passed) {
    if (link == NetworkManager::Link::club) {
        wait_left_ = options_.patience.value_or(router_restart);
        log_("");
        return false;
    }
    wait_left_ -= link == NetworkManager::Link::connecting ? passed / slower_while_connecting : passed;
    if (wait_left_ > Seconds()) return false;
    // That is the wait after a failure here, and the length of a look for the club's network.
    wait_left_ = short_wait;
    unused_for_ = {};
    manager_.start_hotspot(options_.network);
    log_("hotspot: offering " + options_.network.name);
    return true;
}

bool Hotspot::keep_or_drop(const std::string& radio, Seconds passed) {
    unused_for_ = manager_.has_guests(radio) ? Seconds() : unused_for_ + passed;
    if (unused_for_ < look_again_after) return true;
    unused_for_ = {};
    if (!manager_.has_other_network()) return true;
    wait_left_ = short_wait;
    manager_.stop_hotspot();
    return false;
}

}  // namespace kiroku::net
