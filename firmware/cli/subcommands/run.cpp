

#include "firmware/app/appliance.hpp"
#include "firmware/cli/inputs.hpp"
#include "firmware/devices/live_camera.hpp"
#include "firmware/devices/played_footage.hpp"

namespace kiroku::cli {
namespace {

std::unique_ptr<Camera> camera_for(const RunOptions& options, const Config& config) {
    if (options.source.empty()) {
        return std::make_unique<LiveCamera>([name = config.camera.value_or("")] { return open_sensor(name); },
                                            LiveCamera::Options{.mains_hertz = config.mains_hertz});
    }
    return played_footage(vision::open_footage(load_footage({options.source})), options.speed);
}

}  // namespace

Status run(const RunOptions& options) {
    const Config config = load_config(options.service, options.game);
    Appliance appliance(config, {camera_for(options, config), find_peripherals(config.peripherals)});
    appliance.loop().stop_on_interrupt();
    // The key belongs on the device's own screens, and not in a log.
    const std::string key = isatty(STDOUT_FILENO) != 0 ? "#key=" + percent_encoded(appliance.key()) : "";
    announce(config, appliance.port(), key);
    appliance.loop().run();
    return Status::fine;
}

}  // namespace kiroku::cli
