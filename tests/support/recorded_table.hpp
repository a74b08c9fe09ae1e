#pragma once

#include "firmware/table/recorder.hpp"

namespace kiroku::test {

/// A sitting that saves as a live table does, without its threads. Destroying it is pulling the plug.
class RecordedTable {
public:
    explicit RecordedTable(const std::filesystem::path& folder, const Settings& house = {}, Calendar calendar = {});

    /// `time` counts from when it was switched on.
    void see(const Sighting& sighting, Seconds time);

    /// Shows a board for long enough to be believed, and answers any question.
    RecordedTable& show(const Board& board);
    RecordedTable& play(std::string_view moves);

    /// Throws InputError as the referee does.
    RecordedTable& press(const Command& command);

    /// Plays a short game on a clear board, with these players, and files it.
    RecordedTable& play_game(const std::string& black_name);

    void save() { recorder.save(sitting.referee()); }

    Library library;
    Recorder recorder;
    Sitting sitting;

private:
    Seconds began_;
    int saved_revision_ = -1;
};

/// A game's whole input log, as another process would read it.
[[nodiscard]] std::string log_of(const std::filesystem::path& folder, const StoredGame& stored);

}  // namespace kiroku::test
