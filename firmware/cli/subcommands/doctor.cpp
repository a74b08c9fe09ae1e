#include "firmware/app/doctor.hpp"

#include <iostream>

#include "firmware/cli/inputs.hpp"
#include "firmware/devices/live_camera.hpp"

namespace kiroku::cli {
namespace {

std::string examine_camera(const std::string& name) {
    const auto sensor = open_sensor(name);
    for (const Seconds deadline = steady_time() + Seconds(10); steady_time() < deadline;) {
        if (sensor->capture(Seconds(1))) return sensor->description();
    }
    throw DeviceError(sensor->description() + " gives no picture");
}

}  // namespace

Status doctor(const DoctorOptions& options) {
    ServiceOptions without_file = options.service;
    without_file.settings_file = "/dev/null";
    Config config = load_config(without_file);
    const auto examine_settings = [&] {
        config = load_config(options.service);
        static_cast<void>(club_tls(config));
        return settings_read(config);
    };
    Status status = Status::fine;
    examine(config, {examine_settings, [&] { return examine_camera(config.camera.value_or("")); }},
            [&](const Finding& finding) {
                std::cout << (options.json ? json_line(json_of(finding)) : text_of(finding)) << std::flush;
                if (!finding.is_well()) status = Status::finding;
            });
    return status;
}

}  // namespace kiroku::cli
