#include "firmware/wifi/network_watch.hpp"

#include <arpa/inet.h>
#include <glib.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace kiroku::net {

std::string reachable_address(const std::string& listen) {
    if (listen != "0.0.0.0") return listen;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return "";
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(first, freeifaddrs);
    std::string best;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const bool is_up = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (!is_up || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
        std::array<char, INET_ADDRSTRLEN> text{};
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, text.data(), text.size());
        if (best.empty() || std::string_view(entry->ifa_name).starts_with("wl")) best = text.data();
    }
    return best;
}

std::string local_name() {
    std::error_code missing;
    return std::filesystem::exists("/run/avahi-daemon/socket", missing) ? g_get_host_name() + std::string(".local")
                                                                        : "";
}

NetworkWatch::NetworkWatch(std::string listen, HotspotOptions options, std::function<void(const NetworkAddress&)> tell)
    : hotspot_(std::move(options)) {
    worker_.every(Seconds(5), [this, listen = std::move(listen), tell = std::move(tell)] {
        const auto hotspot = hotspot_.tend(steady_time());
        tell({reachable_address(listen), local_name(), hotspot});
    });
}

}  // namespace kiroku::net
