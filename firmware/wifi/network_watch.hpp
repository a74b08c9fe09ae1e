#pragma once

#include "firmware/system/loop.hpp"
#include "firmware/wifi/hotspot.hpp"

namespace kiroku::net {

/// How a phone can reach this machine.
struct NetworkAddress {
    std::string host;  ///< An IPv4 address, since not every phone can resolve a name. Empty with no network.
    std::string name;  ///< As `local_name` gives it.
    std::optional<ui::WifiNetwork> hotspot;
};

/// The address to give phones for a server that listens on `listen`.
[[nodiscard]] std::string reachable_address(const std::string& listen);

/// Such as "kiroku-x7k2.local", if Avahi is there to answer to it. Otherwise empty.
[[nodiscard]] std::string local_name();

/// Tends the hotspot, and tells of the machine's address every few seconds, on a thread of its own.
class NetworkWatch {
public:
    NetworkWatch(std::string listen, HotspotOptions options, std::function<void(const NetworkAddress&)> tell);

private:
    Hotspot hotspot_;
    Worker worker_{Worker::Priority::background};
};

}  // namespace kiroku::net
