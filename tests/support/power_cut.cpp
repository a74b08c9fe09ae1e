#include "tests/support/power_cut.hpp"

#include "firmware/export/replay.hpp"
#include "tests/support/diagrams.hpp"
#include "tests/support/recorded_table.hpp"
#include "tests/support/released_stores.hpp"
#include "tests/support/scratch.hpp"

namespace kiroku::test {
namespace {

/// By uid.
using Games = std::map<std::string, StoredGame>;

Games games_in(Library& library) {
    Games games;
    for (const Summary& summary : library.summaries()) {
        if (const auto stored = library.find(summary.id)) games[summary.uid] = *stored;
    }
    return games;
}

/// A move, the end of a game, an edit of an old one or a chore.
void take_a_step(RecordedTable& table, Dice& dice, PowerCut& cut) {
    const TableView view = table.sitting.view();
    if (dice.chance(0.15F)) return table.library.tidy();
    if (view.phase == Phase::finished) {
        table.press(command::NewGame{}).show(Board(9));
        ++cut.games_filed;
    } else if (const GameId old{1 + dice.below(3)}; old < table.recorder.game() && dice.chance(0.2F)) {
        table.library.amend(old, edit::Details{{{"round", std::to_string(dice.bits())}}}, Author::page);
    } else if (const auto moves = static_cast<int>(view.record.entries.size()); moves >= 3 + dice.below(6)) {
        table.press(command::Resign{});
    } else {
        table.play(text_of({{view.turn, Point{moves % 9, 2 * (moves % 2) + 4 * dice.below(2)}}}));
        cut.moves_shown += static_cast<int>(table.sitting.view().record.entries.size()) - moves;
    }
}

/// Gives the games as they last stood while there was power.
Games play_until_dark(const std::filesystem::path& folder, const FragileCard& card, Dice& dice, PowerCut& cut) {
    Games shown;
    RecordedTable table(folder);
    while (card.has_power()) {
        shown = games_in(table.library);
        take_a_step(table, dice, cut);
    }
    return shown;
}

std::string fault_after_restart(const std::filesystem::path& folder, const Games& shown, bool had_old_game) {
    Games found;
    {
        Library library(folder);
        if (const Phrase warning = library.warning(); !warning.empty()) return english(warning);
        found = games_in(library);
    }
    // The step that lost the power may have reached the card too. Its log then has to account for it.
    for (const auto& [uid, stored] : shown) {
        if (!found.contains(uid)) return "a game is gone";
        if (found.at(uid).edition <= stored.edition && found.at(uid).game != stored.game) {
            return "a game is not as it was shown";
        }
    }
    RecordedTable table(folder);
    for (const auto& [uid, stored] : games_in(table.library)) {
        if (replay_log(log_of(folder, stored)) != stored.game) return "a log does not give its game";
    }
    if (!had_old_game) return "";
    const auto copy = GameFile(folder / "games-v1.db", GameFile::Use::read).find(GameId{1});
    const bool is_whole = copy && found.contains("u") && found.at("u").game.record.entries == copy->game.record.entries;
    return is_whole && copy->game.record.entries.size() == 3 ? "" : "the old game or its copy is not whole";
}

}  // namespace

PowerCut cut_the_power(std::uint64_t seed, FragileCard::Honesty honesty) {
    const Scratch scratch;
    const std::filesystem::path folder = scratch / "games";
    const bool migrates = seed % 3 == 0;
    if (migrates) write_version_one(folder);
    Dice dice(seed);
    PowerCut cut;
    Games shown;
    try {
        {
            const FragileCard card(dice.below(migrates && dice.chance(0.7F) ? 50 : 900), seed, honesty);
            shown = play_until_dark(folder, card, dice, cut);
            cut.was_in_migration =
                migrates &&
                sqlite::Database(GameFile::in(folder), sqlite::Access::read).whole("PRAGMA user_version") == 1;
        }
        cut.fault = fault_after_restart(folder, shown, migrates);
    } catch (const Error& error) {
        cut.fault = error.what();
    }
    return cut;
}

}  // namespace kiroku::test
