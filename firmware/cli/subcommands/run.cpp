#include <iostream>

#include "firmware/api/page_routes.hpp"
#include "firmware/app/appliance.hpp"
#include "firmware/cli/inputs.hpp"
#include "firmware/devices/live_camera.hpp"
#include "firmware/devices/no_camera.hpp"
#include "firmware/devices/played_footage.hpp"
#include "ui/display/screen.hpp"
#include "ui/drawing/qr_code.hpp"

namespace kiroku::cli {
namespace {

std::unique_ptr<Camera> camera_for(const RunOptions& options, const Config& config) {
    if (!options.source.empty()) {
        return played_footage(vision::open_footage(load_footage({options.source})), options.speed);
    }
    if (!config.camera) return std::make_unique<NoCamera>();
    return std::make_unique<LiveCamera>([name = *config.camera] { return open_sensor(name); },
                                        LiveCamera::Options{.mains_hertz = config.mains_hertz});
}

void invite_phones(const Config& config, const Appliance& appliance) {
    std::string address = page_address(config, appliance.port());
    address.pop_back();
    const std::string invitation = net::camera_invitation(address, appliance.key());
    std::cout << "\nTo make a phone a table, put it on this machine's network and scan this code.\n\n"
              << ui::qr_code_for_terminal(invitation) << invitation << "\n\nFor this machine's own webcam, open "
              << net::camera_invitation("http://localhost:" + std::to_string(appliance.port()), appliance.key())
              << "\nCtrl-C stops Kiroku. The games go on at the next start.\n"
              << std::flush;
}

Status serve(const RunOptions& options) {
    Config config = load_config(options.service, options.game);
    if (options.no_camera) {
        config.camera.reset();
        config.peripherals = {std::nullopt, std::nullopt, std::nullopt};
    }
    if (!options.source.empty()) config.camera.emplace();
    Appliance appliance(config, {camera_for(options, config), find_peripherals(config.peripherals)});
    appliance.loop().stop_on_interrupt();
    // The key belongs on the device's own screens, and not in a log.
    const bool shows_key = isatty(STDOUT_FILENO) != 0;
    announce(config, appliance.port(), shows_key ? "#key=" + percent_encoded(appliance.key()) : "");
    if (shows_key && !config.camera) invite_phones(config, appliance);
    if (!shows_key && !config.camera && config.key.empty()) {
        log("the key is shown only on a terminal; it is in " + (config.folder / "key").string());
    }
    appliance.loop().run();
    return Status::fine;
}

/// A table has no terminal. The language is among what may not have been read.
void show_failure(const Error& error) {
    const ui::Message message{ui::Message::Tone::alarm, verbatim("Kiroku cannot start"),
                              verbatim("Mend this, and plug the table in again")};
    find_peripherals({}).show(ui::draw_screen({ui::NoteBody{verbatim(printable(error.what()))}, message}));
}

}  // namespace

Status run(const RunOptions& options) {
    try {
        return serve(options);
    } catch (const Error& error) {
        // Started by hand, it must leave the panel to the service.
        if (std::getenv("NOTIFY_SOCKET") != nullptr) show_failure(error);
        throw;
    }
}

}  // namespace kiroku::cli
