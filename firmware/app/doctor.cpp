#include "firmware/app/doctor.hpp"

#include <future>

#include <fmt/format.h>

#include "engine/text.hpp"
#include "firmware/devices/buttons.hpp"
#include "firmware/devices/buzzer.hpp"
#include "firmware/devices/panel.hpp"
#include "firmware/store/backup.hpp"
#include "firmware/store/query.hpp"
#include "firmware/wifi/network_watch.hpp"
#include "ui/drawing/canvas.hpp"

namespace kiroku {
namespace {

namespace fs = std::filesystem;

constexpr const char* not_fitted = "not fitted";

struct Check {
    const char* name;
    Phrase title;
    Probe probe;
    const char* remedy;
    Phrase advice = message("Download the bug report below, and send it to whoever looks after this table.");
};

std::string examine_storage(const Config& config) {
    constexpr std::uintmax_t least_room = 20 << 20U;
    std::error_code failure;
    fs::path nearest = fs::absolute(config.folder, failure);
    while (!fs::exists(nearest, failure) && nearest.has_relative_path()) nearest = nearest.parent_path();
    if (access((nearest / ".").c_str(), W_OK) != 0) throw DiskError(nearest.string() + ": " + last_error());
    const std::uintmax_t room = fs::space(nearest, failure).available;
    if (room < least_room) throw DiskError(nearest.string() + " has less than 20 MB free");
    const std::size_t count = naming(GameFile::in(config.folder), [&]() -> std::size_t {
        const auto file = fs::exists(config.folder, failure) ? open_games(config.folder) : std::nullopt;
        if (!file) return 0;
        file->verify();
        if (const auto bad = file->bad_rows(); !bad.empty()) throw DiskError(fmt::to_string(fmt::join(bad, "; ")));
        return matching(file->summaries(), {}).size();
    });
    return fmt::format("{}: {}, {} MB free", config.folder.string(), counted(count, "game"), room >> 20U);
}

template <typename Device>
std::string examine_peripheral(const std::optional<fs::path>& path) {
    return path ? Device(*path).description() : not_fitted;
}

std::string examine_fonts() {
    if (!ui::has_glyphs_for("Kiroku 囲碁 바둑 โกะ")) throw DeviceError("some letters cannot be drawn");
    return "Latin, Chinese, Korean and Thai letters can be drawn";
}

std::string examine_wifi(const Config& config) {
    const std::string& club = config.wifi.network.name;
    if (club.empty() && !config.wifi.network.password.empty()) throw InputError("there is a password, but no name");
    if (!config.hotspot.wanted && club.empty()) return "the settings ask for none";
    const net::NetworkManager manager;
    if (!manager.is_radio_on()) throw NetworkError("Wi-Fi is switched off, or this machine has none");
    if (club.empty()) return "the radio is on";
    if (!manager.has_joined()) throw NetworkError("the table is not on " + printable(club));
    return "the table is on " + printable(club);
}

std::string examine_network(const Config& config) {
    const std::string host = net::reachable_address(config.listen);
    if (host.empty()) throw NetworkError("this machine has no network address");
    const std::string name = net::local_name();
    return "the page is at " + page_at(host, config.port) + (name.empty() ? "" : " and " + page_at(name, config.port));
}

std::string examine_program(const Config& config) {
    if (config.program.command.empty()) return "none is set";
    const auto said =
        GtpProgram({config.program.command, std::min(config.program.patience, Seconds(60)), config.program.thinking})
            .ask({.terms = {.level = 1}, .setup = Board(9)}, Colour::black);
    if (const auto* failure = std::get_if<command::ProgramAnswer::Failure>(&said.answer)) {
        throw ProgramError(failure->cause);
    }
    return said.name + " plays";
}

std::string examine_broker(const Config& config) {
    if (!config.broker.address) return "none is set";
    std::promise<std::string> first;
    std::future<std::string> outcome = first.get_future();
    std::once_flag once;
    const BrokerLink link(config.broker, {.on_status = [&](const std::string& failure) {
                              std::call_once(once, [&] { first.set_value(failure); });
                          }});
    if (outcome.wait_for(Seconds(20)) != std::future_status::ready) throw NetworkError("it does not answer");
    if (const std::string failure = outcome.get(); !failure.empty()) throw NetworkError(failure);
    return "connected to " + config.broker.address->host;
}

std::vector<Check> checks_for(const Config& config, const Probes& probes) {
    const auto of = [&config](auto examine) { return [&config, examine] { return examine(config); }; };
    const PeripheralPaths& paths = config.peripherals;
    const auto if_not_fitted = message("If the table has none, set it to \"none\" under [devices] in the settings.");
    return {
        {"settings", message("Settings"), probes.settings, "Correct that; the other checks use the defaults."},
        {"storage", message("Storage"), of(examine_storage),
         "If the database is damaged or gone, start Kiroku, which rescues what it can. Otherwise free some space, or "
         "make the folder writable.",
         message("Back up the games now. Then plug the table in again; if that does not help, use a new card.")},
        {"camera", message("Camera"), [&config, &probes] { return config.camera ? probes.camera() : not_fitted; },
         "Stop the service first: sudo systemctl stop kiroku. With the power off, reseat both ends of the ribbon.",
         message("Pull the plug, and reseat both ends of the camera's cable.")},
        {"panel", message("The display"), [&paths] { return examine_peripheral<Panel>(paths.panel); },
         "Run sudo kiroku-set-up and reboot, or set panel under [devices] to its path or to \"none\".", if_not_fitted},
        {"buttons", message("Buttons"), [&paths] { return examine_peripheral<Buttons>(paths.buttons); },
         "Run sudo kiroku-set-up and reboot, or set buttons under [devices] to \"none\".", if_not_fitted},
        {"buzzer", message("Buzzer"), [&paths] { return examine_peripheral<Buzzer>(paths.buzzer); },
         "Run sudo kiroku-set-up and reboot, or set buzzer under [devices] to its chip or to \"none\".", if_not_fitted},
        {"fonts", message("Fonts"), examine_fonts, "Run sudo apt install fonts-inter fonts-noto-cjk fonts-noto-core."},
        {"wifi", message("Wi-Fi"), of(examine_wifi),
         "Pi OS keeps Wi-Fi off until it has a country: sudo raspi-config nonint do_wifi_country JP, with your own. "
         "Check the settings under [wifi], or set hotspot = false under [network].",
         message("Check the name, the password and the country under [wifi] in the settings.")},
        {"network", message("Network"), of(examine_network),
         "Plug in a cable, or give the club's network under [wifi]."},
        {"program", message("Program"), of(examine_program),
         "Run sudo apt install gnugo, or correct command under [program].",
         message("Check the command under [program] in the settings.")},
        {"broker", message("Link to the hall"), of(examine_broker),
         "Start the broker, or correct the settings under [broker].",
         message("Check that the hall's broker is running, and the settings under [broker].")},
    };
}

}  // namespace

void examine(const Config& config, const Probes& probes, const std::function<void(const Finding&)>& take) {
    for (const Check& check : checks_for(config, probes)) {
        Finding finding{.check = check.name, .title = check.title};
        try {
            finding.found = check.probe();
        } catch (const Error& error) {
            finding = {check.name, error.what(), check.remedy, check.title, check.advice};
        }
        take(finding);
    }
}

std::string settings_read(const Config& config) {
    return config.file.empty() ? "there is no file, so the defaults hold" : config.file.string();
}

std::string text_of(const Finding& finding) {
    return fmt::format("{:6}{:10}{}\n", finding.is_well() ? "ok" : "FAIL", finding.check, finding.found) +
           (finding.is_well() ? "" : fmt::format("{:16}{}\n", "", finding.remedy));
}

Json json_of(const Finding& finding) {
    return {
        {"check", finding.check}, {"ok", finding.is_well()}, {"finding", finding.found}, {"advice", finding.remedy}};
}

Json json_of(const Finding& finding, Language language) {
    Json object = json_of(finding);
    object["advice"] = finding.is_well() ? "" : worded(finding.advice, language);
    object["title"] = worded(finding.title, language);
    return object;
}

}  // namespace kiroku
