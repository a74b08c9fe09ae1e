#include "firmware/app/hall.hpp"

#include "firmware/cli/inputs.hpp"

namespace kiroku::cli {

Status hall(const HallOptions& options) {
    Config config = load_config(options.service);
    if (!config.broker.address) throw InputError("a hall needs a broker; give --broker HOST:PORT");
    // So that a hall can run beside a table.
    if (options.service.folder.empty()) config.folder += "-hall";
    if (!options.service.port) config.port = usual_hall_port;

    Hall wall(config, Seconds(options.delay));
    wall.loop().stop_on_interrupt();
    announce(config, wall.port());
    wall.loop().run();
    return Status::fine;
}

}  // namespace kiroku::cli
