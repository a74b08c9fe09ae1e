#include <iomanip>
#include <iostream>

#include "firmware/cli/inputs.hpp"
#include "firmware/export/exports.hpp"
#include "ui/display/wording.hpp"

namespace kiroku::cli {
namespace {

void print_row(const Summary& game) {
    const Terms terms{.names = game.names};
    const std::string side = std::to_string(game.size);
    std::cout << std::right << std::setw(5) << game.id << "  " << std::left << std::setw(12)
              << (game.date.empty() ? "no date" : game.date) << std::setw(7) << side + 'x' + side << std::setw(11)
              << counted(game.moves, "move") << std::setw(12) << (game.result.empty() ? "unfinished" : game.result)
              << ui::player_name(terms, Colour::black) << " - " << ui::player_name(terms, Colour::white)
              << (game.table.empty() ? "" : " (" + game.table + ')') << '\n';
}

}  // namespace

Status games(const GamesOptions& options) {
    const std::filesystem::path folder = load_config(options.service).folder;
    const std::vector<Summary> found = naming(GameFile::in(folder), [&] {
        const auto file = open_games(folder);
        return matching(file ? file->summaries() : std::vector<Summary>(), {.player = options.player});
    });
    for (const Summary& game : found) options.json ? void(std::cout << json_line(json_of(game))) : print_row(game);
    if (found.empty() && !options.json) std::cerr << "No games were found in " << folder.string() << ".\n";
    return Status::fine;
}

}  // namespace kiroku::cli
