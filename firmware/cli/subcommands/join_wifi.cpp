#include "firmware/cli/inputs.hpp"
#include "firmware/wifi/network_manager.hpp"

namespace kiroku::cli {

Status join_wifi(const ServiceOptions& options) {
    net::NetworkManager().join(load_config(options).wifi);
    return Status::fine;
}

}  // namespace kiroku::cli
