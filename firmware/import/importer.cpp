#include "firmware/import/importer.hpp"

#include <fmt/format.h>

#include "engine/board/chain.hpp"
#include "engine/encoding.hpp"
#include "engine/life/analysis.hpp"
#include "firmware/export/library_pack.hpp"
#include "firmware/export/zip.hpp"
#include "firmware/import/archivist.hpp"
#include "firmware/import/not_found.hpp"
#include "firmware/import/photo_file.hpp"
#include "firmware/import/sgf_game.hpp"
#include "firmware/system/secret.hpp"
#include "vision/input/codecs.hpp"
#include "vision/input/files.hpp"
#include "vision/input/picture_file.hpp"

namespace kiroku {
namespace {

/// A table may be waiting for the library.
constexpr std::size_t games_a_write = 20;

enum class FileKind { zip, text, footage };

/// Pictures and videos have zero bytes near their start, apart from the one format that begins with a line of text.
FileKind kind_of_file(const std::filesystem::path& file) {
    if (std::error_code unreadable; is_directory(file, unreadable)) return FileKind::footage;
    const std::string start = vision::read_start(file, 4096);
    if (looks_like_zip(start)) return FileKind::zip;
    const bool has_no_zero = start.find('\0') == std::string::npos && !start.starts_with("YUV4MPEG");
    return !vision::picture_format(start) && (has_no_zero || marked_encoding(start)) ? FileKind::text
                                                                                     : FileKind::footage;
}

void note_points(MessageId sentence, const Points& points, const Record& record, Warnings& warnings) {
    std::vector<std::string> labels(points.size());
    std::ranges::transform(points, labels.begin(), [&](Point point) { return label(point, record); });
    if (!labels.empty()) warnings.add(sentence(fmt::to_string(fmt::join(labels, " "))));
}

void note_games(MessageId sentence, const std::vector<GameId>& games, Warnings& warnings) {
    std::vector<int> numbers(games.size());
    std::ranges::transform(games, numbers.begin(), [](GameId id) { return number_of(id); });
    if (!numbers.empty()) warnings.add(sentence(fmt::to_string(fmt::join(numbers, ", "))));
}

Points smothered_chains(const Board& board) {
    Points stones;
    for (const Chain& chain : chains(board)) {
        if (chain.liberties.empty()) stones.push_back(chain.stones.front());
    }
    return stones;
}

Game counted_position(const vision::Scan& scan, const Terms& terms, Warnings& warnings) {
    const Board board = stones_in(scan, warnings);
    if (board.stone_count() == 0) throw NotFound(message("the board is empty, so there is nothing to count"));
    const LifeAndDeath study = study_life_and_death(board);
    Game game = concluded({.record = {terms, board}, .judged = {End(), study.dead}}, {});
    note_points(message("these chains have no liberty, so the photo may be misread: {}"), smothered_chains(board),
                game.record, warnings);
    if (study.completeness < Completeness::countable) {
        warnings.add(message("the game does not look finished, so the count may mean little"));
    } else {
        note_points(message("these borders are open: {}"), study.open_borders, game.record, warnings);
        note_points(message("check whether these stones are alive: {}"), study.unsure, game.record, warnings);
    }
    note_points(message("these points are doubtful in the photo: {}"), scan.doubtful, game.record, warnings);
    if (terms.rules.scoring == Scoring::territory) {
        warnings.add(
            message("a photo shows no prisoners, so enter them below the count, or choose rules that count by area"));
    }
    return game;
}

bool is_unmarked_problem(const Record& record) {
    return record.setup.stone_count() > 0 && record.terms.handicap < 2 && !record.result &&
           !record.variations.empty() && record.solutions.empty();
}

void note_unmarked(const std::vector<std::size_t>& numbers, bool is_collection, Warnings& warnings) {
    if (numbers.empty()) return;
    const auto of_one = message("no line is marked as right, so in a lesson the first is taken for the solution");
    const auto of_some = message(
        "no line is marked as right in these problems of the file, so in a lesson the first is taken for the solution: "
        "{}");
    warnings.add(is_collection ? of_some(fmt::to_string(fmt::join(numbers, ", "))) : of_one);
}

void note_progress(const Import& job, double share) {
    if (!job.progress(share)) throw Error("the import was cancelled");
}

}  // namespace

Importer::Importer(Library& library, PictureStore& pictures, GameOptions options, const Settings& house)
    : library_(library), pictures_(pictures), for_sgf_(options), for_footage_(std::move(options)) {
    if (for_footage_.settings.contains("rules")) return;
    for (const auto& setting : house) {
        if (setting.first == "rules" || setting.first == "komi") for_footage_.settings.insert(setting);
    }
}

void Importer::take(const std::vector<std::filesystem::path>& sources, Import& job) const {
    note_progress(job, 0);
    for (const std::filesystem::path& source : sources) {
        const FileKind kind = naming(source, [&] { return kind_of_file(source); });
        if (kind == FileKind::zip && sources.size() == 1) return naming(source, [&] { take_backup(source, job); });
        const bool is_sgf = !for_sgf_.encoding.empty() && lower_case(source.extension().string()) == ".sgf";
        if (kind != FileKind::text && !is_sgf) continue;
        if (sources.size() > 1) throw InputError(source.string() + ": this is text, and no part of a recording");
        return naming(source, [&] { take_sgf(source, job); });
    }
    const vision::Footage footage = vision::footage_in(sources, job.warnings);
    if (footage.kind == vision::Footage::Kind::videos || footage.files.size() > 1) {
        return take_recording(footage, job);
    }
    naming(footage.files.front(), [&] { take_photo(footage, job); });
}

void Importer::take_sgf(const std::filesystem::path& file, Import& job) const {
    Warnings& warnings = job.warnings;
    std::vector<sgf::Tree> trees = read_sgf(file, for_sgf_, warnings);
    std::vector<Library::Newcomer> games;
    std::vector<std::size_t> unmarked;
    for (std::size_t i = 0; i < trees.size(); ++i) {
        try {
            const LoadedGame loaded = load_game(std::move(trees[i]), for_sgf_, warnings);
            const std::string written = sgf::read_text(loaded.tree, "DT");
            const std::string date = is_date(written.substr(0, 10)) ? written.substr(0, 10) : "";
            if (date.empty() && !written.empty()) {
                warnings.add(message("a date that is not like 2026-03-14 is passed over"));
            }
            games.push_back({random_text(uid_length), game_from(loaded, warnings), date});
            if (is_unmarked_problem(games.back().game.record)) unmarked.push_back(i + 1);
        } catch (const InputError& error) {
            if (trees.size() == 1) throw;
            warnings.add(fmt::format("game {} of the file is passed over: {}", i + 1, error.what()));
        }
        note_progress(job, static_cast<double>(i) / static_cast<double>(trees.size()));
        if (games.size() == games_a_write || i + 1 == trees.size()) store(std::exchange(games, {}), job);
    }
    note_unmarked(unmarked, trees.size() > 1, warnings);
    if (job.games.empty()) throw InputError(message("none of its games can be kept"));
}

void Importer::take_backup(const std::filesystem::path& file, Import& job) const {
    std::vector<StoredGame> games;
    Library::Restored all;
    const auto write = [&] {
        const Library::Restored part = library_.restore(std::exchange(games, {}));
        std::ranges::copy(part.added, std::back_inserter(job.games));
        std::ranges::copy(part.updated, std::back_inserter(all.updated));
        std::ranges::copy(part.differing, std::back_inserter(all.differing));
        all.known += part.known;
    };
    const auto faults = read_backup(file, [&](StoredGame game, double share) {
        note_progress(job, share);
        games.push_back(std::move(game));
        if (games.size() == games_a_write) write();
    });
    write();
    for (const std::string& fault : faults) job.warnings.add(fault);
    note_games(message("these games were brought up to date: {}"), all.updated, job.warnings);
    note_games(message("these games have been changed or deleted here, and stay so, though the backup's differ: {}"),
               all.differing, job.warnings);
    const auto were_here =
        plural("{} game was here already, and stays as it is", "{} games were here already, and stay as they are");
    if (all.known > 0) job.warnings.add(were_here(all.known));
}

void Importer::take_photo(const vision::Footage& footage, Import& job) const {
    constexpr int side = 1080;
    vision::Scanner scanner(for_footage_.size);
    const LoadedPhoto photo = load_photo(footage.files.front(), scanner);
    const Game game = counted_position(photo.scan, changed(Terms(), for_footage_.settings), job.warnings);
    note_progress(job, 0.9);
    const std::string uid = random_text(uid_length);
    store({{uid, game, date_of_footage(footage, footage.files.front())}}, job);
    pictures_.keep(uid, {before_any_play}, [photo] {
        const vision::Grid& grid = photo.scan.grid;
        return vision::encode_jpeg(board_alone(photo.pixels, grid.corners(), grid.size(), {}, side));
    });
    pictures_.wait();
}

void Importer::take_recording(const vision::Footage& footage, Import& job) const {
    Warnings& warnings = job.warnings;
    Archivist archivist(pictures_, [&](double share) { note_progress(job, share); });
    const Transcript transcript =
        transcribe(footage, for_footage_, std::nullopt, archivist, [&](const std::string& why) { warnings.add(why); });

    const std::vector<Library::Newcomer> games = archivist.games(date_of_footage(footage, footage.files.front()));
    if (games.empty() && !transcript.damage.empty()) throw InputError(transcript.damage.front());
    if (const TableView& view = transcript.last_view; games.empty()) {
        Phrase cause = view.phase == Phase::looking
                           ? advice(view.prompt.obstacle.value_or(Obstacle::no_board))
                           : message("a board is to be seen, but no move on it; a single photo is counted");
        cause.place = footage.files.front().string() + ": ";
        throw NotFound(cause);
    }
    for (const std::string& damage : transcript.damage) warnings.add(damage + "; the moves that were read are kept");
    note_gaps(transcript, footage, warnings);
    store(games, job);
    archivist.keep_pictures();
}

void Importer::note_repeats(const std::vector<Library::Newcomer>& games, Warnings& warnings) const {
    const std::vector<Summary> known = library_.summaries();
    for (const Library::Newcomer& newcomer : games) {
        const Record& record = newcomer.game.record;
        const Summary brief = summary_of({.game = newcomer.game});
        const auto same = std::ranges::find_if(known, [&](const Summary& other) {
            if (!other.is_listed || other.moves != brief.moves || other.result != brief.result ||
                other.names != brief.names) {
                return false;
            }
            const auto stored = library_.find(other.id);
            return stored && stored->game.record.setup == record.setup && stored->game.record.moves() == record.moves();
        });
        if (same == known.end()) continue;
        warnings.add(message("the library had this already, as game {}; delete one of the two")(number_of(same->id)));
    }
}

void Importer::store(const std::vector<Library::Newcomer>& games, Import& job) const {
    note_repeats(games, job.warnings);
    std::ranges::copy(library_.add(games, imported_table), std::back_inserter(job.games));
}

}  // namespace kiroku
