#pragma once

#include "engine/referee/command.hpp"
#include "firmware/devices/peripherals.hpp"
#include "firmware/hall/broker.hpp"
#include "firmware/hall/table_name.hpp"
#include "firmware/http/certificate.hpp"
#include "firmware/http/key_check.hpp"
#include "firmware/ogs/account.hpp"
#include "firmware/opponent/gtp.hpp"
#include "firmware/wifi/hotspot.hpp"

namespace kiroku {

/// What stands for a key or a password.
inline constexpr const char* hidden_value = "(hidden)";

/// Everything that the settings file can say, with the defaults.
struct Config {
    std::filesystem::path file;  ///< The last that was read, if any.
    std::string digest;          ///< A line for each setting that was read, with no secret.

    Settings house;    ///< What holds at each start, over what the buttons last chose.
    std::string name;  ///< The table's. By default it is the machine's.
    bool locked = false;
    bool has_tour = false;  ///< At each start, until the library has a game.
    std::optional<int> size;
    std::string time_zone;  ///< By default the machine's.

    std::optional<std::string> camera = "";  ///< Part of its name. Without one, the machine only serves phones.
    int mains_hertz = 50;
    PeripheralPaths peripherals;

    std::string listen = "0.0.0.0";
    int port = 8019;
    std::string key;                    ///< By default a random one.
    std::filesystem::path certificate;  ///< The club's, for HTTPS. By default Kiroku makes its own.
    std::filesystem::path private_key;  ///< By default it is in the certificate's file.
    net::HotspotOptions hotspot;
    net::ClubWifi wifi;

    std::filesystem::path folder;
    std::uintmax_t picture_budget = 1'000'000'000;  ///< In bytes.
    ProgramOptions program;
    BrokerOptions broker;

    std::string director_key;  ///< With one, a tournament's rules hold.
    bool takes_pairings = false;
    ogs::Options ogs;
};

/// With no `file`, reads the package's and then the one on a card's boot partition, where the system under `root` has
/// them. Throws InputError with the file, line and cause.
[[nodiscard]] Config read_config(const std::filesystem::path& file, const std::filesystem::path& root = "/");

[[nodiscard]] std::string page_at(const std::string& host, int port);

/// Where to point a browser, with a slash at the end.
[[nodiscard]] std::string page_address(const Config& config, int port);

/// With the club's certificate, or nothing if it has none. Throws InputError with the cause.
[[nodiscard]] net::Tls club_tls(const Config& config);

/// Throws InputError if the table's key is the director's too.
[[nodiscard]] net::Keys keys_of(const Config& config, const std::string& table_key);

/// Gives back what it is given, or throws InputError.
[[nodiscard]] std::string checked_key(std::string key);

}  // namespace kiroku
