#include "firmware/cli/inputs.hpp"

#include <fmt/format.h>

#include "engine/text.hpp"
#include "firmware/cli/batch.hpp"
#include "firmware/system/calendar.hpp"
#include "firmware/system/log.hpp"

namespace kiroku::cli {

Config load_config(const ServiceOptions& service, const GameOptions& game) {
    Config config = read_config(service.settings_file);
    // Of the settings that both can give, the command line's win.
    for (const auto& [key, value] : game.settings) config.house[key] = value;
    if (game.size) config.size = game.size;
    config.listen = service.listen.value_or(config.listen);
    config.port = service.port.value_or(config.port);
    if (!service.folder.empty()) config.folder = service.folder;
    if (!service.key.empty()) config.key = service.key;
    if (!service.table.empty()) config.name = service.table;
    if (!service.broker.empty()) config.broker.address = parse_broker_address(service.broker);
    if (!config.time_zone.empty()) use_time_zone(config.time_zone);
    return config;
}

Config load_hall_config(const ServiceOptions& service) {
    Config config = load_config(service);
    if (service.folder.empty()) config.folder += "-hall";
    return config;
}

void announce(const Config& config, int port, const std::string& suffix) {
    if (!config.director_key.empty() && config.broker.address && config.broker.user.empty()) {
        log("broker.user is not set: if the broker asks for no password, anyone can follow games in play there");
    }
    std::cout << fmt::format("Serving {}{}\nThe games are kept in {}.\n", page_address(config, port), suffix,
                             config.folder.string())
              << std::flush;
}

std::string name_of(const std::vector<std::string>& sources) {
    return sources.size() == 1 ? sources.front() : fmt::format("{} and {} more", sources.front(), sources.size() - 1);
}

vision::Footage load_footage(const std::vector<std::string>& sources) {
    return reporting(name_of(sources), [&](Warnings& warnings) {
        return vision::footage_in({sources.begin(), sources.end()}, warnings);
    });
}

}  // namespace kiroku::cli
