#include <future>
#include <iostream>

#include <fmt/format.h>

#include "firmware/cli/inputs.hpp"
#include "firmware/devices/buttons.hpp"
#include "firmware/devices/buzzer.hpp"
#include "firmware/devices/live_camera.hpp"
#include "firmware/devices/panel.hpp"
#include "firmware/json/values.hpp"
#include "firmware/store/query.hpp"
#include "firmware/wifi/network_watch.hpp"
#include "ui/drawing/canvas.hpp"

namespace kiroku::cli {
namespace {

namespace fs = std::filesystem;

struct Check {
    const char* name;
    std::string (*examine)(const Config&);  ///< Gives what it found, or throws an Error with what is wrong.
    const char* remedy;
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

std::string examine_camera(const Config& config) {
    if (!config.camera) return "not fitted";
    const auto sensor = open_sensor(*config.camera);
    for (const Seconds deadline = steady_time() + Seconds(10); steady_time() < deadline;) {
        if (sensor->capture(Seconds(1))) return sensor->description();
    }
    throw DeviceError(sensor->description() + " gives no picture");
}

template <typename Device>
std::string examine_peripheral(const std::optional<fs::path>& path) {
    return path ? Device(*path).description() : "not fitted";
}

std::string examine_fonts(const Config& /*config*/) {
    if (!ui::has_glyphs_for("Kiroku 囲碁 바둑 โกะ")) throw DeviceError("some letters cannot be drawn");
    return "Latin, Chinese, Korean and Thai letters can be drawn";
}

std::string examine_network(const Config& config) {
    const std::string host = net::reachable_address(config.listen);
    if (host.empty()) throw NetworkError("this machine has no network address");
    return "the page is at " + page_address(config, config.port);
}

std::string examine_program(const Config& config) {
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
    if (const std::string failure = outcome.get(); !failure.empty()) throw NetworkError(failure);
    return "connected to " + config.broker.address->host;
}

constexpr std::array checks{
    Check{"storage", examine_storage,
          "If the database is damaged or gone, start Kiroku, which rescues what it can. Otherwise free some space, or "
          "make the folder writable."},
    Check{"camera", examine_camera,
          "Stop the service first: sudo systemctl stop kiroku. With the power off, reseat both ends of the ribbon."},
    Check{"panel", [](const Config& config) { return examine_peripheral<Panel>(config.peripherals.panel); },
          "Run sudo kiroku-set-up and reboot, or set panel under [devices] to its path or to \"none\"."},
    Check{"buttons", [](const Config& config) { return examine_peripheral<Buttons>(config.peripherals.buttons); },
          "Run sudo kiroku-set-up and reboot, or set buttons under [devices] to \"none\"."},
    Check{"buzzer", [](const Config& config) { return examine_peripheral<Buzzer>(config.peripherals.buzzer); },
          "Run sudo kiroku-set-up and reboot, or set buzzer under [devices] to its chip or to \"none\"."},
    Check{"fonts", examine_fonts, "Run sudo apt install fonts-inter fonts-noto-cjk fonts-noto-core."},
    Check{"network", examine_network, "Join the club's network, or set hotspot = true under [network]."},
    Check{"program", examine_program, "Run sudo apt install gnugo, or correct command under [program]."},
    Check{"broker", examine_broker, "Start the broker, or correct the settings under [broker]."},
};

/// Prints one line, and gives whether all is well.
bool report(const char* name, const std::function<std::string()>& examine, const char* remedy, bool as_json) {
    std::string finding;
    std::string advice;
    try {
        finding = examine();
    } catch (const Error& error) {
        finding = error.what();
        advice = remedy;
    }
    if (as_json) {
        std::cout << json_line({{"check", name}, {"ok", advice.empty()}, {"finding", finding}, {"advice", advice}});
    } else {
        std::cout << fmt::format("{:6}{:10}{}\n", advice.empty() ? "ok" : "FAIL", name, finding);
        if (!advice.empty()) std::cout << fmt::format("{:16}{}\n", "", advice);
    }
    std::cout.flush();
    return advice.empty();
}

}  // namespace

Status doctor(const DoctorOptions& options) {
    ServiceOptions without_file = options.service;
    without_file.settings_file = "/dev/null";
    Config config = load_config(without_file);
    const auto examine_settings = [&] {
        config = load_config(options.service);
        static_cast<void>(club_tls(config));
        return config.file.empty() ? "there is no file, so the defaults hold" : config.file.string();
    };
    bool is_well =
        report("settings", examine_settings, "Correct that; the other checks use the defaults.", options.json);
    for (const Check& check : checks) {
        is_well = report(
                      check.name, [&] { return check.examine(config); }, check.remedy, options.json) &&
                  is_well;
    }
    return is_well ? Status::fine : Status::finding;
}

}  // namespace kiroku::cli
