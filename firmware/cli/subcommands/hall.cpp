#include "firmware/app/hall.hpp"

#include "firmware/cli/inputs.hpp"

namespace kiroku::cli {

Status hall(const HallOptions& options) {
    Config config = load_hall_config(options.service);
    if (!config.broker.address) throw InputError("a hall needs a broker; give --broker HOST:PORT");
    if (!config.ogs.client_id.empty() && config.director_key.empty()) {
        throw InputError("relays to OGS are the director's; set director_key under [tournament]");
    }
    if (!options.service.port) config.port = usual_hall_port;

    Hall wall(config, Seconds(options.delay));
    wall.loop().stop_on_interrupt();
    announce(config, wall.port());
    wall.loop().run();
    return Status::fine;
}

}  // namespace kiroku::cli
