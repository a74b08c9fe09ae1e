#include <iostream>

#include <fmt/format.h>

#include "engine/game/amend.hpp"
#include "engine/rules/names.hpp"
#include "engine/settings/settings.hpp"
#include "engine/sgf/rewriter.hpp"
#include "engine/sgf/values.hpp"
#include "firmware/cli/batch.hpp"
#include "firmware/cli/inputs.hpp"
#include "firmware/cli/outputs.hpp"
#include "firmware/export/evidence_pack.hpp"
#include "firmware/export/exports.hpp"
#include "firmware/import/sgf_file.hpp"
#include "firmware/system/output_file.hpp"
#include "vision/input/files.hpp"
#include "vision/input/picture_file.hpp"

namespace kiroku::cli {
namespace {

namespace fs = std::filesystem;

bool is_id(const std::string& game) {
    return !game.empty() && game.size() <= 9 && game.find_first_not_of("0123456789") == std::string::npos;
}

/// With the chunks of its log that the database has.
std::pair<StoredGame, std::vector<LogChunk>> read_stored(const fs::path& folder, const std::string& id) {
    const auto found =
        naming(GameFile::in(folder), [&]() -> std::optional<std::pair<StoredGame, std::vector<LogChunk>>> {
            const auto file = open_games(folder);
            const auto stored = file ? file->find(GameId{std::stoi(id)}) : std::nullopt;
            if (!file || !stored || stored->game.deleted) return std::nullopt;
            return std::pair(*stored, file->inputs(stored->uid));
        });
    if (!found) {
        throw InputError(fmt::format("there is no game {} in {}; `kiroku games` lists them", id, folder.string()));
    }
    return *found;
}

std::string from_library(const ExportOptions& options, const ExportFormat& format, Language language) {
    StoredGame stored = read_stored(load_config(options.service).folder, options.game).first;
    stored.game = amend(stored.game, edit::Details{options.changes.settings}, Author::command_line);
    return exported(stored, format, language);
}

std::string evidence_from_library(const ExportOptions& options) {
    if (!is_id(options.game)) {
        throw InputError("only a stored game has evidence; give its id, as `kiroku games` lists it");
    }
    if (!options.changes.settings.empty()) {
        throw InputError("evidence is packed as it is, so it takes no options for a game");
    }
    const fs::path folder = load_config(options.service).folder;
    const auto [stored, chunks] = read_stored(folder, options.game);
    const Evidence evidence(folder);
    const EvidencePack pack = evidence_of(stored, chunks, evidence);
    const std::string& log = pack.log;
    if (log.empty()) std::cerr << "kiroku: this game has no input log, so it cannot be replayed\n";
    if (!log.empty() && (std::ssize(log) < stored.log_size || stored.log_size >= Library::largest_log)) {
        std::cerr << "kiroku: the end of this game's input log is missing\n";
    }
    return packed(pack, evidence);
}

ui::Kifu kifu_from(const LoadedGame& game, Language language, Warnings& warnings) {
    const sgf::Tree& tree = game.tree;
    const sgf::MainLine line = sgf::main_line(tree);
    if (line.size() < tree.size()) warnings.add("variations are not printed");
    for (const char* markup : {"LB", "TR", "SQ", "CR", "MA"}) {
        if (sgf::find(line, markup) != nullptr) warnings.add("labels and marks on the board are not printed");
    }
    const std::string rules_name = sgf::read_text(tree, "RU");
    const std::optional<Result> result = sgf::read_result(tree, game.terms, game.replay.position);
    return {game.terms,
            sgf::read_text(tree, "DT"),
            result ? in_words(*result) : verbatim(sgf::read_text(tree, "RE")),
            game.replay.history,
            sgf::read_comments(tree),
            sgf::excerpt(sgf::read_text(tree, "PC")),
            rules::described_by(rules_name).is_exact ? "" : sgf::excerpt(rules_name),
            language};
}

std::string from_photo(const ExportOptions& options, const ExportFormat& format, Language language,
                       Warnings& warnings) {
    check_outputs({options.game}, {options.output});
    vision::Scanner scanner(options.changes.size);
    const vision::Scan scan = load_photo(options.game, scanner).scan;
    const Record position{.terms = changed(Terms(), options.changes.settings), .setup = stones_in(scan, warnings)};
    if (!scan.doubtful.empty()) {
        warnings.add(trimmed(listing("doubtful in the photo", scan.doubtful, scan.grid.size())));
    }
    return exported({position}, vision::moment_of_picture(options.game).value_or(vision::Moment()).date, format,
                    language);
}

/// Other terms do not change what a file says of its count.
void note_stale_result(const LoadedGame& game, const Settings& changes, Warnings& warnings) {
    const std::optional<Result> result = parse_result(sgf::read_text(game.tree, "RE"));
    const bool was_counted = result && (result->kind == Result::Kind::points || result->kind == Result::Kind::draw);
    if (was_counted && (changes.contains("komi") || changes.contains("rules") || changes.contains("handicap"))) {
        warnings.add("the result stays as the file has it; `kiroku score` counts under other terms");
    }
}

std::string from_file(const ExportOptions& options, const ExportFormat& format, Language language, Warnings& warnings) {
    if (vision::picture_format(vision::read_start(options.game))) {
        return from_photo(options, format, language, warnings);
    }
    if (format.print != nullptr) {
        const LoadedGame game = load_first_game(options.game, options.changes, warnings);
        note_stale_result(game, options.changes.settings, warnings);
        return format.print({kifu_from(game, language, warnings)});
    }
    std::string bytes;
    for (sgf::Tree& tree : read_sgf(options.game, options.changes, warnings)) {
        LoadedGame game = load_game(std::move(tree), options.changes, warnings);
        note_stale_result(game, options.changes.settings, warnings);
        bytes += sgf::rewrite(std::move(game.tree), game.terms, game.replay.position.board().size());
    }
    return bytes;
}

}  // namespace

Status export_game(const ExportOptions& options) {
    const std::string extension = lower_case(fs::path(options.output).extension().string());
    const auto format = export_format(extension);
    if (!format && extension != pack_extension) {
        throw InputError(options.output + ": the name must end in .sgf, .pdf, .svg, .png or .kiroku");
    }
    const Language language = naming("--language", [&] { return language_named(options.language); });
    check_writable(options.output);
    if (!format) {
        write_whole(options.output, evidence_from_library(options));
    } else if (is_id(options.game)) {
        write_whole(options.output, from_library(options, *format, language));
    } else {
        const auto read = [&](Warnings& warnings) {
            return naming(options.game, [&] { return from_file(options, *format, language, warnings); });
        };
        write_whole(options.output, reporting(options.game, read));
    }
    std::cerr << "Wrote " << options.output << '\n';
    return Status::fine;
}

}  // namespace kiroku::cli
