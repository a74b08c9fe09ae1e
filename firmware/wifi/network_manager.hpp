#pragma once

#include <filesystem>

#include "ui/console/scene.hpp"

namespace kiroku::net {

/// The club's Wi-Fi, as the settings have it. Any part may be empty.
struct ClubWifi {
    ui::WifiNetwork network;
    std::string country;
};

/// The machine's network, through `nmcli` and `iw`. Each method blocks, and throws ProgramError with the cause.
class NetworkManager {
public:
    /// What the machine is on. With several devices, the last of these that holds for any.
    enum class Link { none, connecting, club, hotspot };

    struct Status {
        Link link = Link::none;
        std::string radio;  ///< The device that offers the hotspot, if any does.
    };

    /// `programs` is the folder that has those two. By default they are looked for on the path.
    explicit NetworkManager(std::filesystem::path programs = {}) : programs_(std::move(programs)) {}

    [[nodiscard]] Status status() const;

    /// Whether the machine has Wi-Fi, and that is switched on.
    [[nodiscard]] bool is_radio_on() const;

    /// Whether it is on the network that it was told to `join`.
    [[nodiscard]] bool has_joined() const;

    /// Whether a cable is connected, or a Wi-Fi network other than the hotspot is known.
    [[nodiscard]] bool has_other_network() const;

    /// Turns the radio on, and has it join that network whenever it is in reach, until the machine stops. Given
    /// nothing, it does nothing.
    void join(const ClubWifi& wifi) const;

    void start_hotspot(const ui::WifiNetwork& network) const;
    void stop_hotspot() const;

    /// Whether any phone has joined the hotspot.
    [[nodiscard]] bool has_guests(const std::string& radio) const;

private:
    using Words = std::vector<std::string>;
    using Properties = std::vector<std::pair<std::string, std::string>>;

    struct Device {
        std::string name;
        std::string type;
        std::string state;
        std::string profile;
    };

    /// Those for Wi-Fi and for cables.
    [[nodiscard]] std::vector<Device> devices() const;

    /// Replaces a Wi-Fi profile with one that is kept only in memory.
    void set_profile(const std::string& profile, const Properties& properties) const;

    // These give the lines that the program prints.
    Words nmcli(Words arguments) const;                     // NOLINT(modernize-use-nodiscard)
    Words run(const char* program, Words arguments) const;  // NOLINT(modernize-use-nodiscard)

    std::filesystem::path programs_;
};

}  // namespace kiroku::net
