#include "firmware/wifi/hotspot.hpp"

#include "engine/errors.hpp"
#include "firmware/system/loop.hpp"
#include "firmware/system/process.hpp"

namespace kiroku::net {
namespace {

constexpr const char* profile = "kiroku-hotspot";

}  // namespace

std::optional<ui::WifiNetwork> Hotspot::tend(Seconds now) {
    if (!options_.wanted) return std::nullopt;
    try {
        const Link found = link();
        if (found != Link::none) {
            alone_since_.reset();
            return found == Link::hotspot ? std::optional(options_.network) : std::nullopt;
        }
        if (!alone_since_) alone_since_ = now;
        if (now - *alone_since_ < options_.patience) return std::nullopt;
        alone_since_ = now;
        static_cast<void>(nmcli({"device", "wifi", "hotspot", "con-name", profile, "ssid", options_.network.name,
                                 "password", options_.network.password}));
        log_("hotspot: offering " + options_.network.name);
        return options_.network;
    } catch (const ProgramError& error) {
        log_(std::string("hotspot: ") + error.what());
        return std::nullopt;
    }
}

Hotspot::Link Hotspot::link() const {
    Link found = Link::none;
    for (const std::string& line : nmcli({"--fields", "TYPE,STATE,CONNECTION", "device"})) {
        if (line == std::string("wifi:connected:") + profile) return Link::hotspot;
        if (line.starts_with("wifi:connected") || line.starts_with("ethernet:connected")) found = Link::club;
    }
    return found;
}

std::vector<std::string> Hotspot::nmcli(std::vector<std::string> arguments) const {
    // Its words for states are translated, unless it is told otherwise.
    arguments.insert(arguments.begin(), {"env", "LC_ALL=C", options_.nmcli, "--terse", "--wait", "15"});
    const Seconds deadline = steady_time() + Seconds(20);
    Process process(arguments, Process::Errors::with_output);
    std::vector<std::string> lines;
    while (const auto line = process.read_line(deadline)) lines.push_back(*line);
    if (!process.succeeded(deadline)) {
        throw ProgramError("nmcli failed: " + (lines.empty() ? "it gave no reason" : lines.back()));
    }
    return lines;
}

}  // namespace kiroku::net
