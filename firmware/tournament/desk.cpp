#include "firmware/tournament/desk.hpp"

#include <fmt/format.h>

#include "firmware/hall/topics.hpp"
#include "firmware/http/http.hpp"
#include "firmware/system/output_file.hpp"
#include "firmware/system/secret.hpp"

namespace kiroku {
namespace {

constexpr const char* tournament_file = "tournament.json";
constexpr const char* gotha_file = "tournament.xml";

std::vector<std::string> first_warnings(const Warnings& warnings) {
    constexpr std::size_t most = 50;
    std::vector<std::string> lines = warnings.lines();
    if (lines.size() <= most) return lines;
    const std::size_t more = lines.size() - most;
    lines.resize(most);
    lines.push_back(fmt::format("and {} more", more));
    return lines;
}

/// For a file that names none: the round that the tables have, if it has mostly the same pairs, or else the next.
int likely_round(const PairingFile& file, const Tournament& tournament) {
    const int sent = tournament.sent.round;
    if (sent == 0) return 1;
    Warnings told_later;
    const std::vector<Fixture> read = file.read(sent, told_later).fixtures;
    std::set<std::string> known;
    for (const Fixture& fixture : tournament.pairings.fixtures) known.insert(fixture.key());
    const auto same =
        std::ranges::count_if(read, [&](const Fixture& fixture) { return known.contains(fixture.key()); });
    return 2 * same >= std::ssize(read) ? sent : std::min(sent + 1, last_round);
}

}  // namespace

Desk::Desk(Library& library, Settings house, Publish publish)
    : library_(library),
      house_(std::move(house)),
      publish_(std::move(publish)),
      tournament_(load_tournament(library.folder() / tournament_file)) {}

void Desk::keep(Tournament tournament) {
    save_tournament(library_.folder() / tournament_file, tournament);
    tournament_ = std::move(tournament);
}

GameId Desk::last_game() const {
    const std::vector<Summary> last = library_.search({.limit = 1});
    return last.empty() ? GameId() : last.front().id;
}

int Desk::load(Upload upload) {
    constexpr std::size_t uid_size = 8;
    Warnings warnings;
    const PairingFile file(std::move(upload.bytes), upload.encoding, warnings);
    const Pairings read = file.read(upload.round ? *upload.round : likely_round(file, tournament_), warnings);
    Tournament next = tournament_;
    if (next.hall.empty()) next.hall = random_text(uid_size);
    if (next.uid.empty()) {
        next.uid = random_text(uid_size);
        next.after = last_game();
    }
    next.take(read, date_of(std::time(nullptr)));
    if (!upload.may_drop) check_losses(next);
    next.warnings = first_warnings(warnings);
    if (file.is_open_gotha()) {
        write_whole(library_.folder() / gotha_file, file.bytes());
        next.gotha_name = upload.name.empty() ? gotha_file : upload.name;
        next.gotha_encoding = file.encoding();
    }
    for (const Fixture& fixture : read.fixtures) {
        std::erase(next.gotha_rounds, fixture.round);
        if (file.is_open_gotha()) next.gotha_rounds.push_back(fixture.round);
    }
    keep(std::move(next));
    const auto open = std::ranges::find_if(read.fixtures, [](const Fixture& fixture) { return !fixture.decision; });
    const int first = (open != read.fixtures.end() ? *open : read.fixtures.back()).round;
    return std::clamp(tournament_.sent.round + 1, first, read.fixtures.back().round);
}

void Desk::check_losses(const Tournament& next) {
    if (tournament_.pairings.fixtures.empty()) return;
    if (next.event() != tournament_.event()) {
        throw net::Refused(
            409, message(R"(it is of "{}", and would replace all the rounds that the hall has)")(next.event()));
    }
    std::set<std::string> kept;
    for (const Fixture& fixture : next.pairings.fixtures) kept.insert(fixture.key());
    std::vector<SheetRow> lost = rows(0);
    std::erase_if(lost, [&](const SheetRow& row) { return !row.fixture.decision || kept.contains(row.fixture.key()); });
    if (lost.empty()) return;
    const Fixture& first = lost.front().fixture;
    throw net::Refused(409,
                       fmt::format("it would drop {} with a result, such as {} against {} in round {}",
                                   counted(lost.size(), "game"), first.names.black, first.names.white, first.round));
}

void Desk::remove(int round) {
    Tournament next = tournament_;
    std::erase_if(next.pairings.fixtures, [&](const Fixture& fixture) { return fixture.round == round; });
    if (next.sent.round == round) next.sent = {};
    keep(std::move(next));
}

void Desk::send(int round, const Settings& terms) {
    if (std::ranges::count(tournament_.rounds(), round) == 0) {
        throw InputError(message("there is no round {}")(round));
    }
    Tournament next = tournament_;
    for (const auto& [key, value] : terms) next.chosen[key] = value;
    next.sent = {round, round == next.sent.round ? next.sent.after : last_game(), next.seatings(round, house_)};
    keep(std::move(next));
    follow(tiles_);
}

bool Desk::has_sent(int round) const {
    return tournament_.sent.round == round && tournament_.sent.seatings == tournament_.seatings(round, house_);
}

SheetRow Desk::row_of(const std::string& fixture) {
    const std::vector<SheetRow> all = rows(0);
    const auto found = std::ranges::find(all, fixture, &SheetRow::id);
    if (found == all.end()) throw InputError(message("that game is no longer among the pairings"));
    return *found;
}

void Desk::enter(const std::string& fixture, const std::string& result) {
    const SheetRow row = row_of(fixture);
    const std::optional<Decision> decision = parse_decision(result);
    if (!decision && !result.empty()) {
        throw InputError(R"("result" must be like B, W+R, B+3.5, W+F, draw, both-win or both-lose)");
    }
    Tournament next = tournament_;
    next.entered.erase(fixture);
    if (decision) next.entered[fixture] = *decision;
    // The director has seen what the file said.
    for (Fixture& filed : next.pairings.fixtures) {
        if (filed.key() == row.fixture.key()) filed.decision.reset();
    }
    keep(std::move(next));
    const std::optional<Result> precise = parse_result(result);
    if (!row.game || !precise) return;
    const Result played = row.is_swapped ? for_other_colours(*precise) : *precise;
    library_.amend(row.game->summary.id, edit::Details{.end = End{played}}, Author::director);
}

void Desk::adopt(const std::string& fixture, GameId game) {
    const SheetRow row = row_of(fixture);
    if (!row.stray || row.stray->summary.id != game) {
        throw InputError(message("that game is not the one that the sheet offers"));
    }
    const Terms& terms = row.terms;
    const Settings players{
        {"black", terms.names.black},      {"white", terms.names.white}, {"black_rank", terms.ranks.black},
        {"white_rank", terms.ranks.white}, {"event", terms.event},       {"round", terms.round}};
    library_.amend(game, edit::Details{players}, Author::director);
}

void Desk::close() {
    keep({.hall = tournament_.hall});
    read_.clear();
    std::error_code missing;
    std::filesystem::remove(library_.folder() / gotha_file, missing);
}

std::vector<PlayedGame> Desk::games() {
    std::vector<PlayedGame> all;
    for (const Summary& game : library_.search({})) {
        if (game.id <= tournament_.after) break;
        if (read_[game.id].summary.edition != game.edition) {
            read_[game.id] = played_game(library_.find(game.id).value_or(StoredGame()));
        }
        all.push_back(read_[game.id]);
    }
    std::ranges::reverse(all);
    return all;
}

std::vector<SheetRow> Desk::rows(int round) {
    if (tournament_.pairings.fixtures.empty()) return {};
    return Sheet(tournament_, house_, games(), tiles_).rows(round);
}

/// By the tables' own names.
std::map<std::string, Seating> Desk::seatings_due() {
    std::map<std::string, Seating> due;
    if (tournament_.sent.round == 0) return due;
    const std::vector<PlayedGame> played = games();
    const Sheet sheet(tournament_, house_, played, tiles_);
    std::set<std::string> decided;
    for (const SheetRow& row : sheet.rows(tournament_.sent.round)) {
        if (row.fixture.decision) decided.insert(row.id);
    }
    for (const auto& [table, seating] : tournament_.sent.seatings) {
        const std::vector<Wall::Tile> tiles = sheet.tiles_for(table);
        if (tiles.size() == 1 && !decided.contains(seating.id)) due[tiles.front().name] = seating;
    }
    return due;
}

void Desk::follow(std::vector<Wall::Tile> tiles) {
    tiles_ = std::move(tiles);
    std::map<std::string, Seating> due = seatings_due();
    for (const Wall::Tile& tile : tiles_) {
        const std::optional<SeatStatus>& seats = tile.table->seats;
        if (!seats) continue;
        const Seating& seating = due[tile.name];
        // Another hall's pairings are not this one's to take back.
        const bool is_ours = !tournament_.hall.empty() && seats->offered.starts_with(tournament_.hall);
        const bool lacks_it = seats->offered != seating.id && (is_ours || !seating.id.empty());
        const auto told = told_.find(tile.name);
        const bool is_news = told != told_.end() ? told->second != seating : is_ours || !seating.id.empty();
        if (!is_news && !(lacks_it && tile.is_online)) continue;
        told_[tile.name] = seating;
        publish_({topic::of_table(tile.name, topic::pairing), seating_text(seating), true});
    }
}

std::string Desk::filled_in_gotha() {
    if (tournament_.gotha_name.empty()) throw InputError(message("no OpenGotha file has been loaded"));
    std::map<std::string, std::optional<Decision>> decisions;
    for (const SheetRow& row : rows(0)) decisions[row.fixture.key()] = row.fixture.decision;
    Warnings told_before;
    return PairingFile(read_whole(library_.folder() / gotha_file), tournament_.gotha_encoding, told_before)
        .filled_in([&](const Fixture& fixture) {
            const auto found = decisions.find(fixture.key());
            return found != decisions.end() ? found->second : fixture.decision;
        });
}

}  // namespace kiroku
