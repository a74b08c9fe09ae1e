#include <iostream>

#include "engine/settings/settings.hpp"
#include "firmware/app/appliance.hpp"
#include "firmware/cli/inputs.hpp"
#include "firmware/devices/simulated_camera.hpp"
#include "firmware/export/exports.hpp"
#include "firmware/system/output_file.hpp"
#include "firmware/system/temporary_folder.hpp"

namespace kiroku::cli {
namespace {

/// Keeps an SGF file up with the library. A full disk does not stop the demo: the next change tries again.
class SgfCopy {
public:
    explicit SgfCopy(std::filesystem::path file) : file_(std::move(file)) {}

    void operator()(const Library& library) {
        try {
            const std::string text = sgf_collection(library, {});
            if (text != written_) write_whole(file_, text);
            written_ = text;
            log_("");
        } catch (const DiskError& error) {
            log_(error.what());
        }
    }

private:
    std::filesystem::path file_;
    std::string written_;
    StatusLog log_;
};

}  // namespace

Status demo(const DemoOptions& options) {
    constexpr float mishaps = 0.12F;
    const std::filesystem::path output =
        options.output.empty() ? unused_path("kiroku-demo.sgf", "next") : std::filesystem::path(options.output);
    check_writable(output);

    const TemporaryFolder folder;
    const Config config{.house = options.game.settings,
                        .listen = "127.0.0.1",
                        .port = options.port,
                        .key = options.key,
                        .folder = folder.path(),
                        .program = {.command = {}}};
    const Terms terms = changed(Terms(), config.house);
    const sim::Plot plot{.size = options.game.size.value_or(9),
                         .seed = options.seed,
                         .mishaps = mishaps,
                         .rules = terms.rules,
                         .handicap = terms.handicap};
    Appliance appliance(config, {simulated_camera(plot, options.speed), {}, SgfCopy(output)});
    appliance.loop().stop_on_interrupt();
    std::cout << "Open " + page_address(config, appliance.port()) + "camera#key=" + percent_encoded(appliance.key()) +
                     "\nThe games are saved in " + output.string() + ". Ctrl-C stops the demo.\n"
              << std::flush;
    appliance.loop().run();
    return Status::fine;
}

}  // namespace kiroku::cli
