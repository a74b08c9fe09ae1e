#include <iostream>

#include "engine/game/amend.hpp"
#include "engine/settings/settings.hpp"
#include "engine/sgf/rewriter.hpp"
#include "firmware/cli/inputs.hpp"
#include "firmware/export/exports.hpp"
#include "firmware/system/output_file.hpp"
#include "vision/input/files.hpp"

namespace kiroku::cli {
namespace {

namespace fs = std::filesystem;

bool is_id(const std::string& game) {
    return !game.empty() && game.size() <= 9 && game.find_first_not_of("0123456789") == std::string::npos;
}

std::string from_library(const ExportOptions& options, const ExportFormat& format) {
    const fs::path folder = load_config(options.service).folder;
    auto game = naming(GameFile::in(folder), [&] {
        const auto file = open_games(folder);
        return file ? file->find(GameId{std::stoi(options.game)}) : std::nullopt;
    });
    if (!game || game->game.deleted) {
        throw InputError("there is no game " + options.game + " in " + folder.string() + "; `kiroku games` lists them");
    }
    game->game = amend(game->game, edit::Details{options.changes.settings}, Author::command_line);
    return exported(*game, format);
}

std::string from_file(const ExportOptions& options, const ExportFormat& format) {
    const Settings& settings = options.changes.settings;
    std::string bytes;
    for (const sgf::Tree& tree : sgf::parse(vision::read_file(options.game, sgf::largest_file))) {
        const Terms terms = changed(sgf::read_terms(tree), settings);
        const sgf::Replay replay = sgf::replay(tree, terms, options.changes.size);
        if (format.print != nullptr) {
            return format.print({terms, sgf::read_text(tree, "DT"), sgf::read_text(tree, "RE"), replay.history});
        }
        bytes += sgf::rewrite(tree, terms, replay.position.board().size());
    }
    return bytes;
}

}  // namespace

Status export_game(const ExportOptions& options) {
    const auto format = export_format(fs::path(options.output).extension().string());
    if (!format) throw InputError(options.output + ": the name must end in .sgf, .pdf, .svg or .png");
    check_writable(options.output);
    write_whole(options.output, is_id(options.game) ? from_library(options, *format) : naming(options.game, [&] {
                    return from_file(options, *format);
                }));
    std::cerr << "Wrote " << options.output << '\n';
    return Status::fine;
}

}  // namespace kiroku::cli
