#pragma once

#include "firmware/system/log.hpp"
#include "firmware/wifi/network_manager.hpp"

namespace kiroku::net {

struct HotspotOptions {
    bool wanted = false;
    ui::WifiNetwork network;
    std::optional<Seconds> patience;  ///< How long to wait for the club's own network, if the club has said.
    bool needs_club = false;          ///< Whether the table is of less use without that network, and so waits longer.
};

/// Offers a Wi-Fi network when the machine has no other. A radio cannot offer one and look for another, so a hotspot
/// that nobody uses is dropped now and then.
class Hotspot {
public:
    explicit Hotspot(HotspotOptions options, NetworkManager manager = NetworkManager());

    /// Looks at the network, and starts or stops the hotspot if it is time to. Gives it while it is on. This blocks.
    [[nodiscard]] std::optional<ui::WifiNetwork> tend(Seconds now);

private:
    // These give whether the hotspot is then on.
    [[nodiscard]] bool wait_or_start(NetworkManager::Link link, Seconds passed);
    [[nodiscard]] bool keep_or_drop(const std::string& radio, Seconds passed);

    HotspotOptions options_;
    NetworkManager manager_;
    Seconds wait_left_;
    Seconds unused_for_{};
    std::optional<Seconds> tended_at_;
    bool is_on_ = false;
    StatusLog log_;
};

}  // namespace kiroku::net
