#pragma once

#include "firmware/system/log.hpp"
#include "ui/console/scene.hpp"

namespace kiroku::net {

struct HotspotOptions {
    bool wanted = false;
    ui::WifiNetwork network;
    Seconds patience{30};  ///< How long to wait for the club's own network.
    std::string nmcli = "nmcli";
};

/// Offers a Wi-Fi network through NetworkManager when the machine has no other. It lasts until the next start.
class Hotspot {
public:
    explicit Hotspot(HotspotOptions options) : options_(std::move(options)) {}

    /// Looks at the network, and starts the hotspot if it is time to. Gives it while it is on. This blocks.
    [[nodiscard]] std::optional<ui::WifiNetwork> tend(Seconds now);

private:
    enum class Link { none, club, hotspot };

    [[nodiscard]] Link link() const;

    /// Gives the lines that it prints. Throws ProgramError if it fails.
    [[nodiscard]] std::vector<std::string> nmcli(std::vector<std::string> arguments) const;

    HotspotOptions options_;
    std::optional<Seconds> alone_since_;
    StatusLog log_;
};

}  // namespace kiroku::net
