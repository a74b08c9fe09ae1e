#include "firmware/tournament/sheet.hpp"

#include <set>

#include "engine/pattern.hpp"
#include "engine/typed.hpp"

namespace kiroku {
namespace {

template <typename T>
std::vector<T> filed_under(const std::multimap<std::string, T>& items, const std::string& key) {
    std::vector<T> found;
    for (auto [at, end] = items.equal_range(key); at != end; ++at) found.push_back(at->second);
    return found;
}

std::string key_of(int round, const PerColour<std::string>& names) {
    return Fixture{.round = round, .names = names}.key();
}

std::string swapped_key(const Fixture& fixture) {
    return key_of(fixture.round, {fixture.names.white, fixture.names.black});
}

std::optional<Result> recorded_result(const SheetRow& row) {
    if (!row.game || !row.game->result) return std::nullopt;
    return row.is_swapped ? for_other_colours(*row.game->result) : row.game->result;
}

/// Where a game was not played as it was paired, or its count may be wrong.
std::vector<Phrase> doubts_about(const PlayedGame& game, const SheetRow& row, std::optional<int> size) {
    std::vector<Phrase> doubts;
    const Terms& paired = row.terms;
    if (row.is_swapped) doubts.emplace_back(say::colours_swapped);
    if (size && size != game.summary.size) doubts.push_back(say::other_size(game.summary.size, *size));
    // A handicap of one is no stone, and only lowers the komi.
    if (std::max(game.terms.handicap, 1) != std::max(paired.handicap, 1)) {
        doubts.push_back(say::other_handicap(game.terms.handicap, paired.handicap));
    }
    const Result::Kind kind = game.result.value_or(Result()).kind;
    if (kind != Result::Kind::points && kind != Result::Kind::draw) return doubts;
    if (komi(game.terms) != komi(paired)) {
        doubts.push_back(say::other_komi(komi(game.terms), komi(paired)));
    }
    if (!game.is_agreed) doubts.emplace_back(say::count_not_agreed);
    if (game.moves_in_doubt > 0) doubts.push_back(say::moves_in_doubt(game.moves_in_doubt));
    return doubts;
}

bool is_game_of(const SheetRow& row, const WallTable& table) {
    const Terms& terms = table.record.terms;
    return (table.seats && table.seats->current == row.id) ||
           (terms.round == row.terms.round && key_of(row.fixture.round, terms.names) == row.fixture.key());
}

/// What a table that is there says of a fixture, and whether the director is needed.
std::pair<Phrase, bool> standing_at(const WallTable& table, const SheetRow& row) {
    const Record& record = table.record;
    const bool is_its_game = is_game_of(row, table);
    if (is_its_game && record.result) return {say::record_on_its_way, false};
    if (is_its_game) return {table.moves > 0 ? say::being_played(table.moves) : say::players_are_seated, false};
    if (!table.seats) return {say::takes_no_pairings, true};
    if (table.seats->offered != row.id) return {say::pairing_on_its_way, false};
    if (record.result) return {say::waits_for_clearing, false};
    return {table.moves > 0 ? say::other_game_there(table.moves) : say::game_is_missing, true};
}

}  // namespace

Result for_other_colours(Result result) {
    if (decision_of(result).value_or(Decision::draw) != Decision::draw) result.winner = opponent(result.winner);
    return result;
}

PlayedGame played_game(const StoredGame& stored) {
    const Record& record = stored.game.record;
    return {summary_of(stored),
            stored.pairing,
            record.terms,
            record.result,
            stored.game.decided.end.has_value(),
            static_cast<int>(std::ranges::count_if(record.entries, is_in_doubt))};
}

std::string SheetRow::result() const {
    if (!fixture.decision) return "";
    const std::optional<Result> recorded = recorded_result(*this);
    const bool says_more = recorded && decision_of(recorded) == fixture.decision && fixture.decision != Decision::draw;
    return says_more ? notation(*recorded) : std::string(name(*fixture.decision));
}

Sheet::Sheet(const Tournament& tournament, const Settings& house, const std::vector<PlayedGame>& games,
             const std::vector<Wall::Tile>& tiles)
    : tournament_(tournament), house_(house) {
    std::set<std::string> known;
    for (const Fixture& fixture : tournament.pairings.fixtures) {
        known.insert({tournament.id_of(fixture), fixture.key(), swapped_key(fixture)});
    }
    for (const PlayedGame& game : games) {
        // A new hall collects old games too. One that has no pairing's id must be of these days.
        const bool is_recent = game.summary.date.empty() || game.summary.date >= tournament.date;
        const std::string key = key_of(typed_whole(game.terms.round).value_or(0), game.terms.names);
        if (known.contains(game.pairing)) {
            games_.emplace(game.pairing, &game);
        } else if (is_recent && known.contains(key)) {
            games_.emplace(key, &game);
        } else if (is_recent && game.summary.id > tournament.sent.after) {
            unpaired_.emplace(game.summary.table, &game);
        }
    }
    for (const Wall::Tile& tile : tiles) {
        named_.emplace(evened(tile.name), tile);
        if (const auto parts = first_match(R"(^\D*0*(\d+)\D*$)", evened(tile.name)); !parts.empty()) {
            numbered_.emplace(parts[1], tile);
        }
    }
}

std::vector<Wall::Tile> Sheet::tiles_for(const std::string& table) const {
    std::vector<Wall::Tile> found = filed_under(numbered_, table);
    if (found.empty()) found = filed_under(named_, evened(table));
    // A table that has been renamed stays on the wall under its old name.
    if (std::ranges::any_of(found, &Wall::Tile::is_online)) {
        std::erase_if(found, [](const Wall::Tile& tile) { return !tile.is_online; });
    }
    return found;
}

std::vector<SheetRow> Sheet::rows(int round) const {
    std::vector<SheetRow> all;
    for (const Fixture& fixture : tournament_.pairings.fixtures) {
        if (round == 0 || fixture.round == round) all.push_back(row_for(fixture));
    }
    return all;
}

SheetRow Sheet::row_for(const Fixture& fixture) const {
    SheetRow row{fixture, tournament_.id_of(fixture), tournament_.terms_of(fixture, house_)};
    const std::vector<Wall::Tile> tiles = tiles_for(fixture.table);
    if (tiles.size() == 1) row.table = tiles.front().name;
    find_game(row);
    decide(row);
    if (!row.fixture.decision) {
        say_why_not(row, tiles);
        find_stray(row);
    } else if (tiles.size() == 1 && tiles.front().is_online) {
        const WallTable& table = *tiles.front().table;
        if (is_game_of(row, table) && table.moves > 0 && !table.record.result) {
            row.doubts.push_back(say::being_played(table.moves));
        }
    }
    return row;
}

/// Of several, it is the last that was decided.
void Sheet::find_game(SheetRow& row) const {
    std::vector<const PlayedGame*> found;
    for (const std::string& key : {row.id, row.fixture.key(), swapped_key(row.fixture)}) {
        std::ranges::copy(filed_under(games_, key), std::back_inserter(found));
    }
    if (found.empty()) return;
    const auto is_decided = [](const PlayedGame* game) { return decision_of(game->result).has_value(); };
    const PlayedGame* last = std::ranges::max(
        found, {}, [&](const PlayedGame* game) { return std::pair(is_decided(game), game->summary.id); });
    row.game = *last;
    row.is_swapped = key_of(row.fixture.round, last->terms.names) == swapped_key(row.fixture);
    if (std::ranges::count_if(found, is_decided) > 1) row.doubts.emplace_back(say::several_games);
}

/// What the director has entered holds over the file, and that over the record. Either settles any doubt about a record
/// that agrees.
void Sheet::decide(SheetRow& row) const {
    const std::optional<Result> recorded = recorded_result(row);
    std::optional<Decision>& decision = row.fixture.decision;
    const std::optional<Decision> filed = decision;
    if (const auto entered = tournament_.entered.find(row.id); entered != tournament_.entered.end()) {
        decision = entered->second;
    }
    row.is_entered = decision.has_value();
    if (!row.is_entered) {
        decision = decision_of(recorded);
        if (row.game && decision) {
            std::ranges::copy(doubts_about(*row.game, row, tournament_.pairings.size), std::back_inserter(row.doubts));
        }
        return;
    }
    row.doubts.clear();
    if (filed && filed != decision) row.doubts.push_back(say::file_differs(std::string(name(*filed))));
    row.defies_record = recorded && decision_of(recorded).value_or(*decision) != decision;
    if (recorded && row.defies_record) row.doubts.push_back(say::record_differs(notation(*recorded)));
}

void Sheet::find_stray(SheetRow& row) const {
    const std::vector<const PlayedGame*> strays = filed_under(unpaired_, row.table);
    if (row.fixture.round == tournament_.sent.round && !row.table.empty() && !strays.empty()) {
        row.stray = *strays.back();
        row.needs_director = true;
    }
}

void Sheet::say_why_not(SheetRow& row, const std::vector<Wall::Tile>& tiles) const {
    const auto sent = tournament_.sent.seatings.find(row.fixture.table);
    const auto standing = [&]() -> std::pair<Phrase, bool> {
        if (row.game) return {say::nobody_said_who_won, true};
        if (row.fixture.round < tournament_.sent.round) return {say::game_is_missing, true};
        if (tiles.empty()) return {say::no_such_table, true};
        if (tiles.size() > 1) return {say::two_such_tables(tiles[0].title(), tiles[1].title()), true};
        if (!tiles.front().is_online) return {say::table_is_offline(row.table), true};
        const WallTable& table = *tiles.front().table;
        const bool is_sent = sent != tournament_.sent.seatings.end() && sent->second.id == row.id;
        if (!is_sent && table.seats && table.seats->current != row.id) return {say::pairing_not_sent, false};
        return standing_at(table, row);
    };
    std::tie(row.status, row.needs_director) = standing();
}

}  // namespace kiroku
