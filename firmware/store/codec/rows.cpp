#include "firmware/store/codec/rows.hpp"

#include "firmware/store/codec/version_one.hpp"

namespace kiroku::codec {
namespace {

constexpr int largest_number = 2'000'000'000;

/// Gives the document's version. The first did not state it.
int spell_version(Archive& archive) {
    int version = archive.is_reading() ? 1 : 2;
    archive.sparse("format", version, 1);
    return version;
}

/// Version 2 only adds fields, so a hall of the first release still reads it.
void spell_stored(Archive& archive, StoredGame& stored) {
    const int version = spell_version(archive);
    std::string date = stored.date();
    archive.field("id", stored.id);
    archive.field("uid", stored.uid);
    archive.check(stored.id > GameId() && !stored.uid.empty(), "it has no id");
    archive.bounded("edition", stored.edition, 0, largest_number);
    archive.bounded("delivered", stored.delivered, 0, largest_number);
    archive.sparse("collected", stored.collected);
    archive.field("date", date);
    archive.field("table", stored.table);
    archive.sparse("pairing", stored.pairing);
    spell(archive, stored.game);
    if (archive.is_reading()) stored.dated = date;
    archive.sparse("dated", stored.dated, date);
    archive.sparse("log_size", stored.log_size);
    archive.check(stored.log_size >= 0, "its log has no size");
    if (version == 1) complete_from_version_one(stored.game);
    check_whole(archive, stored.game);
}

void spell_house(Archive& archive, SavedTable& table) {
    archive.field("game", table.game);
    archive.field("preferences", table.state.house.preferences);
    archive.sparse("even_komi", table.state.house.even_komi);
    archive.sparse("handover", table.state.handover);
}

}  // namespace

std::string encode(StoredGame stored) {
    return written([&](Archive& archive) { spell_stored(archive, stored); });
}

std::string encode(SavedTable table) {
    return written([&](Archive& archive) {
        spell_version(archive);
        spell_house(archive, table);
        archive.sparse("bookmark", table.state.bookmark);
    });
}

StoredGame decode_game(std::string_view text) {
    StoredGame stored;
    read(text, [&](Archive& archive) { spell_stored(archive, stored); });
    return stored;
}

GameId game_on_table(std::string_view text) {
    GameId game{};
    read(text, [&](Archive& archive) { archive.field("game", game); });
    return game;
}

SavedTable decode_table(std::string_view text, Game& game) {
    SavedTable table;
    read(text, [&](Archive& archive) {
        spell_house(archive, table);
        archive.on_board(game.record.setup.size());
        if (spell_version(archive) > 1) return archive.sparse("bookmark", table.state.bookmark);
        if (!archive.node().contains("bookmark")) return;
        table.state.bookmark = read_version_one_bookmark(archive.at(archive.node()["bookmark"]), game);
    });
    return table;
}

}  // namespace kiroku::codec
