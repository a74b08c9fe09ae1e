#include <iostream>

#include <fmt/format.h>

#include "firmware/cli/batch.hpp"
#include "firmware/cli/inputs.hpp"
#include "firmware/cli/interruption.hpp"
#include "firmware/cli/progress_bar.hpp"
#include "firmware/import/importer.hpp"
#include "firmware/store/housekeeper.hpp"
#include "vision/input/files.hpp"
#include "vision/input/picture_file.hpp"

namespace kiroku::cli {
namespace {

bool is_photo(const std::string& file) {
    try {
        return vision::picture_format(vision::read_start(file)).has_value();
    } catch (const InputError&) {
        return false;
    }
}

/// Photos go together, in the place of the first, and anything else alone.
std::vector<std::vector<std::string>> recordings_among(const std::vector<std::string>& files) {
    std::vector<std::vector<std::string>> groups;
    std::optional<std::size_t> photos;
    for (const std::string& file : files) {
        const bool joins = is_photo(file);
        if (joins && !photos) photos = groups.size();
        const std::size_t place = joins ? *photos : groups.size();
        groups.resize(std::max(groups.size(), place + 1));
        groups[place].push_back(file);
    }
    return groups;
}

Library open_library(const std::filesystem::path& folder) {
    try {
        return Library(folder);
    } catch (const InputError&) {
        throw InputError(folder.string() +
                         ": Kiroku is running on this folder; drop the files on its page, or stop it first");
    }
}

void list_games(Library& library, const std::string& name, const std::vector<GameId>& games) {
    for (const GameId id : games) {
        const Summary game = summary_of(library.find(id).value_or(StoredGame()));
        std::cout << fmt::format("{0}: game {1}, {2}x{2}, {3}{4}\n", printable(name), number_of(id), game.size,
                                 counted(game.moves, "move"), game.result.empty() ? "" : ", " + game.result);
    }
}

Status import_one(const std::vector<std::string>& files, const Importer& importer, Library& library, bool as_json) {
    const std::string name = name_of(files);
    Import imported;
    if (files.size() > 1) {
        imported.warnings.add("these photos are taken for one game; import a photo alone to have it counted");
    }
    Json line{{"file", files.front()}};
    Status status = Status::fine;
    try {
        std::optional<ProgressBar> bar;
        const Seconds began = steady_time();
        imported.progress = [&](double share) {
            if (!bar && steady_time() - began > Seconds(1)) bar.emplace();
            if (bar) bar->show(share, printable(name));
            return !is_interrupted();
        };
        importer.take({files.begin(), files.end()}, imported);
    } catch (const Error& error) {
        log(printable(error.what()));
        line["error"] = error.what();
        status = dynamic_cast<const NotFound*>(&error) != nullptr ? Status::finding : Status::bad_input;
    }
    line.update({{"games", json_of(imported.games)}, {"warnings", imported.warnings.lines()}});
    as_json ? void(std::cout << json_line(line)) : list_games(library, name, imported.games);
    std::cout.flush();
    if (!as_json) cli::report(name, imported.warnings);
    return status;
}

}  // namespace

Status import_files(const ImportOptions& options) {
    const Config config = load_config(options.service);
    Library library = open_library(config.folder);
    const Housekeeper housekeeper(library);
    PictureStore pictures(library, config.picture_budget);
    catch_interruptions();
    const Importer importer(library, pictures, options.batch.game, config.house);
    Status worst = Status::fine;
    for (const std::vector<std::string>& files : recordings_among(options.batch.files)) {
        if (is_interrupted()) break;
        worst = std::max(worst, import_one(files, importer, library, options.batch.json));
    }
    return worst;
}

}  // namespace kiroku::cli
