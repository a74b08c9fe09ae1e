#include "tests/support/recorded_table.hpp"

#include "tests/support/diagrams.hpp"

namespace kiroku::test {

RecordedTable::RecordedTable(const std::filesystem::path& folder, const Settings& house, Calendar calendar)
    : library(folder, std::move(calendar)),
      recorder(library, house, 0),
      sitting(recorder.opening()),
      began_(sitting.now()) {
    save();
}

void RecordedTable::see(const Sighting& sighting, Seconds time) {
    sitting.see({began_ + time, sighting}, recorder);
    if (std::exchange(saved_revision_, sitting.revision()) != sitting.revision()) save();
}

RecordedTable& RecordedTable::show(const Board& board) {
    for (int frame = 0; frame < 4; ++frame) {
        sitting.think(recorder);
        see(sighting_of(board), sitting.now() - began_ + Seconds(0.5));
    }
    return *this;
}

RecordedTable& RecordedTable::play(std::string_view moves) {
    if (sitting.view().phase == Phase::looking) show(Board(9));
    for (const Move move : moves_from(moves)) show(Position(rules::japanese, sitting.view().board).after(move).board());
    return *this;
}

RecordedTable& RecordedTable::press(const Command& command) {
    sitting.think(recorder);
    sitting.obey({command}, recorder);
    save();
    sitting.think(recorder);
    save();
    return *this;
}

RecordedTable& RecordedTable::play_game(const std::string& black_name) {
    press(Settings{{"black", black_name}, {"white", "Shiro"}}).play("Bcc Wgg");
    return press(command::Resign{}).press(command::NewGame{}).show(Board(9));
}

std::string log_of(const std::filesystem::path& folder, const StoredGame& stored) {
    return Evidence(folder).log(stored.uid, GameFile(GameFile::in(folder), GameFile::Use::read).inputs(stored.uid));
}

}  // namespace kiroku::test
