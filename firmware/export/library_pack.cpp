#include "firmware/export/library_pack.hpp"

#include <fmt/format.h>

#include "engine/pattern.hpp"
#include "firmware/export/zip.hpp"
#include "firmware/store/codec/rows.hpp"

namespace kiroku {
namespace {

bool names_a_game(const std::string& part) {
    return !first_match(R"(^game-\d+\.json$)", part).empty();
}

std::size_t games_in_backup(const std::filesystem::path& file) {
    std::size_t count = 0;
    for (auto zip = ZipReader::of_file(file); const auto name = zip.next();) {
        if (names_a_game(*name) && ++count > most_games_a_backup) {
            throw InputError(fmt::format("a backup may have at most {} games", most_games_a_backup));
        }
    }
    return count;
}

}  // namespace

std::string backup_of(Library& library) {
    std::vector<Summary> games = library.summaries();
    std::erase_if(games, [](const Summary& game) { return !game.is_listed && !game.is_deleted(); });
    std::ranges::sort(games, {}, &Summary::id);
    ZipWriter zip;
    for (const Summary& game : games) {
        const auto stored = library.find(game.id);
        if (!stored) log(fmt::format("game {} cannot be read, and is not in the backup", number_of(game.id)));
        if (stored) zip.add(fmt::format("game-{:06}.json", number_of(game.id)), codec::encode(*stored));
    }
    return zip.finish();
}

std::vector<std::string> read_backup(const std::filesystem::path& file,
                                     const std::function<void(StoredGame, double)>& take) {
    const std::size_t count = games_in_backup(file);
    require(count > 0, message("this ZIP is not a backup; if it holds SGF files, unpack it and add those"));
    std::vector<std::string> faults;
    double done = 0;
    for (auto zip = ZipReader::of_file(file); const auto name = zip.next();) {
        if (!names_a_game(*name)) continue;
        std::optional<StoredGame> game;
        try {
            game = codec::decode_game(zip.read());
        } catch (const InputError& error) {
            faults.push_back(fmt::format("{} is passed over: {}", *name, error.what()));
        }
        if (game) take(*std::move(game), ++done / static_cast<double>(count));
    }
    require(faults.size() < count, message("none of its games can be kept"));
    return faults;
}

}  // namespace kiroku
