#include "firmware/wifi/network_manager.hpp"

#include <numeric>

#include "engine/errors.hpp"
#include "engine/pattern.hpp"
#include "firmware/system/process.hpp"

namespace kiroku::net {
namespace {

constexpr const char* hotspot_profile = "kiroku-hotspot";
constexpr const char* club_profile = "kiroku-club";

/// Every phone has these three, and they do not overlap. The name spreads a hall's tables over them.
std::string channel_for(const std::string& name) {
    constexpr std::array channels{"1", "6", "11"};
    const auto add = [](unsigned sum, unsigned char letter) { return sum + letter; };
    return channels.at(std::accumulate(name.begin(), name.end(), 0U, add) % channels.size());
}

}  // namespace

NetworkManager::Status NetworkManager::status() const {
    Link found = Link::none;
    for (const Device& device : devices()) {
        if (device.state == "connecting") found = std::max(found, Link::connecting);
        if (device.state != "connected") continue;
        if (device.profile == hotspot_profile) return {Link::hotspot, device.name};
        found = Link::club;
    }
    return {found};
}

bool NetworkManager::is_radio_on() const {
    return std::ranges::count(devices(), "wifi", &Device::type) > 0 && nmcli({"radio", "wifi"}) == Words{"enabled"};
}

bool NetworkManager::has_joined() const {
    return std::ranges::any_of(
        devices(), [](const Device& device) { return device.state == "connected" && device.profile == club_profile; });
}

bool NetworkManager::has_other_network() const {
    const auto is_club = [](const Device& device) {
        return device.state == "connected" && device.profile != hotspot_profile;
    };
    const auto is_joined_by_itself = [](const std::string& line) { return line == "802-11-wireless:yes"; };
    return std::ranges::any_of(devices(), is_club) ||
           std::ranges::any_of(nmcli({"--fields", "TYPE,AUTOCONNECT", "connection"}), is_joined_by_itself);
}

void NetworkManager::join(const ClubWifi& wifi) const {
    const auto& [name, password] = wifi.network;
    if (name.empty() && wifi.country.empty()) return;
    if (!wifi.country.empty()) run("iw", {"reg", "set", wifi.country});
    nmcli({"radio", "wifi", "on"});
    if (name.empty()) return;
    // Asking for a network by name finds it whether it is hidden or not.
    Properties properties{{"wifi.ssid", name}, {"wifi.hidden", "yes"}};
    if (!password.empty()) {
        properties.insert(properties.end(), {{"wifi-sec.key-mgmt", "wpa-psk"}, {"wifi-sec.psk", password}});
    }
    set_profile(club_profile, properties);
}

/// Plain WPA2. Left to itself, NetworkManager adds WPS, WPA3 and protected management frames, which a Pi's radio
/// handles badly, and may choose channel 13.
void NetworkManager::start_hotspot(const ui::WifiNetwork& network) const {
    set_profile(hotspot_profile, {{"autoconnect", "no"},
                                  {"ipv4.method", "shared"},
                                  {"ipv6.method", "disabled"},
                                  {"wifi.ssid", network.name},
                                  {"wifi.mode", "ap"},
                                  {"wifi.band", "bg"},
                                  {"wifi.channel", channel_for(network.name)},
                                  {"wifi-sec.key-mgmt", "wpa-psk"},
                                  {"wifi-sec.proto", "rsn"},
                                  {"wifi-sec.pairwise", "ccmp"},
                                  {"wifi-sec.group", "ccmp"},
                                  {"wifi-sec.pmf", "disable"},
                                  {"wifi-sec.wps-method", "disabled"},
                                  {"wifi-sec.psk", network.password}});
    nmcli({"connection", "up", "id", hotspot_profile});
}

void NetworkManager::stop_hotspot() const {
    nmcli({"connection", "down", "id", hotspot_profile});
}

bool NetworkManager::has_guests(const std::string& radio) const {
    return !run("iw", {"dev", radio, "station", "dump"}).empty();
}

std::vector<NetworkManager::Device> NetworkManager::devices() const {
    std::vector<Device> found;
    for (const std::string& line : nmcli({"--fields", "DEVICE,TYPE,STATE,CONNECTION", "device"})) {
        const Words fields = first_match("^([^:]+):(wifi|ethernet):([a-z]+)[^:]*:(.*)", line);
        if (!fields.empty()) found.push_back({fields[1], fields[2], fields[3], fields[4]});
    }
    return found;
}

void NetworkManager::set_profile(const std::string& profile, const Properties& properties) const {
    if (std::ranges::count(nmcli({"--fields", "NAME", "connection"}), profile) > 0) {
        nmcli({"connection", "delete", "id", profile});
    }
    Words arguments{"connection", "add", "save", "no", "type", "wifi", "con-name", profile};
    for (const auto& [name, value] : properties) arguments.insert(arguments.end(), {name, value});
    nmcli(arguments);
}

NetworkManager::Words NetworkManager::nmcli(Words arguments) const {
    arguments.insert(arguments.begin(), {"--terse", "--wait", "15"});
    return run("nmcli", arguments);
}

NetworkManager::Words NetworkManager::run(const char* program, Words arguments) const {
    // Its words for states are translated, unless it is told otherwise. A network's name may be in any script.
    arguments.insert(arguments.begin(), {"env", "LC_ALL=C.UTF-8", "LANGUAGE=", programs_ / program});
    return naming(program, [&] { return lines_from(arguments); });
}

}  // namespace kiroku::net
