#include "firmware/cli/inputs.hpp"

#include <fmt/format.h>

#include "engine/text.hpp"
#include "firmware/cli/batch.hpp"
#include "firmware/store/backup.hpp"
#include "firmware/store/query.hpp"
#include "firmware/system/calendar.hpp"
#include "firmware/system/log.hpp"
#include "firmware/wifi/network_watch.hpp"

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

std::string page_address(const Config& config, int port) {
    const std::string host = net::reachable_address(config.listen);
    return fmt::format("http://{}:{}/", host.empty() ? "localhost" : host, port);
}

void announce(const Config& config, int port, const std::string& suffix) {
    if (!config.director_key.empty() && config.broker.address && config.broker.user.empty()) {
        log("broker.user is not set: if the broker asks for no password, anyone can follow games in play there");
    }
    std::cout << fmt::format("Serving {}{}\nThe games are kept in {}.\n", page_address(config, port), suffix,
                             config.folder.string())
              << std::flush;
}

std::optional<GameFile> open_games(const std::filesystem::path& folder) {
    std::error_code failure;
    if (!std::filesystem::is_directory(folder, failure)) {
        throw InputError("there is no such folder; choose one with --data-dir");
    }
    const auto is_there = [&](const std::filesystem::path& file) {
        return std::filesystem::exists(file, failure) || failure;
    };
    std::optional<GameFile> file;
    if (is_there(GameFile::in(folder)) || is_there(GameFile::in(folder).string() + "-wal")) {
        file.emplace(GameFile::in(folder), GameFile::Use::read);
    }
    if ((file && file->last_id() != GameId()) || !is_there(Backup::in(folder))) return file;
    const std::size_t lost = matching(GameFile(Backup::in(folder), GameFile::Use::read).summaries(), {}).size();
    if (lost == 0) return file;
    throw DiskError(fmt::format("the database is gone or empty, but its backup has {}; `kiroku run` restores from it",
                                counted(lost, "game")));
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
