#pragma once

#include <mutex>
#include <set>

#include "firmware/store/evidence.hpp"
#include "firmware/store/query.hpp"
#include "firmware/store/shelf.hpp"
#include "firmware/system/calendar.hpp"

namespace kiroku {

inline constexpr std::size_t uid_length = 20;

/// The games in a folder. It mints their ids, and owns each one that no table holds. Any thread may use it, and
/// reading never holds up writing. What the card will not take is kept in memory; what cannot be read throws DiskError.
class Library {
public:
    /// A log that has grown so large takes no more.
    static constexpr int largest_log = 8 << 20U;

    /// A table's hold on one game, which nobody else can change meanwhile.
    struct Ticket {
        std::string uid;
        std::string pairing;
    };

    /// How a held game has got on since it was last saved.
    struct Progress {
        Ticket ticket;
        Game game;
        std::string inputs;
        bool starts_log = false;  ///< These inputs replace all earlier ones.
    };

    /// A game that was played somewhere else.
    struct Newcomer {
        std::string uid;
        Game game;
        std::string date;
        std::string log;
    };

    /// Throws InputError if another Kiroku is using the folder.
    explicit Library(std::filesystem::path folder, Calendar calendar = {});

    /// Where a table was when it last stopped. The folder's own has no name.
    [[nodiscard]] std::optional<std::pair<TableState, StoredGame>> last_table(const std::string& name);

    /// The other tables that have saved a game here, and have not been closed.
    [[nodiscard]] std::set<std::string> table_names();

    /// Takes back the game of a table that has stopped for good.
    void close_table(const std::string& name);

    [[nodiscard]] Ticket begin_game(const std::string& table);
    [[nodiscard]] Ticket resume_game(const StoredGame& game);

    /// Takes back the `filed` games, and writes them together with the one in hand. Gives that one's id.
    GameId save(const std::vector<Progress>& filed, const Progress& in_hand, const TableState& state);

    /// Gives the changed game, or nothing if there is no such one. Throws InputError as `kiroku::amend` does, or if a
    /// table holds the game.
    std::optional<StoredGame> amend(GameId id, const Edit& edit, Author author);

    /// Adds a game from another library, or replaces an earlier edition of it and makes this library's edits again.
    /// Gives whether it is on the card.
    bool collect(StoredGame stored);

    /// Puts a collected game among the deleted ones, until its table sends it again, unless it is later than
    /// this edition. A table that is renamed leaves its last word at the broker.
    void withdraw(const std::string& uid, int edition);

    /// 0 if there is none.
    [[nodiscard]] int collected_edition(const std::string& uid);

    /// Gives their ids, once they are on the card. Throws DiskError if the card is not taking games.
    std::vector<GameId> add(const std::vector<Newcomer>& games, const std::string& table);

    /// What became of a backup's games.
    struct Restored {
        std::vector<GameId> added;  ///< Apart from deleted ones.
        std::vector<GameId> updated;
        std::vector<GameId> differing;  ///< Those that stay as they are here, though the backup has more or other.
        int known = 0;                  ///< How many others stay.
    };

    /// Adds the games that it lacks, and takes a later edition of one that has not been edited here since, unless that
    /// would delete it. Throws as `add` does.
    Restored restore(std::vector<StoredGame> games);

    /// Goes up when a restoration may have given another id to a game that a table holds, and has not begun.
    [[nodiscard]] int restorations() const { return restorations_; }

    /// Notes that a hall has this edition.
    void mark_delivered(const std::string& uid, int edition);

    /// Takes a phone's word for the date, unless there is a better source. Gives today's date.
    std::string hear_date(const std::string& date, std::optional<Seconds> time_of_day = {});

    [[nodiscard]] std::string today();

    enum class Chores { due, all };

    /// The slow chores: tries a failed write again, corrects dates, and once a game has ended or been edited, moves its
    /// log to a file, the games to the main file, and a copy of them to the backup. One thread at a time may call it.
    void tidy(Chores chores = Chores::due);

    [[nodiscard]] std::optional<StoredGame> find(GameId id);
    [[nodiscard]] std::vector<Summary> summaries();
    [[nodiscard]] std::vector<Summary> search(const Query& query);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] Phrase warning() const { return shelf_.warning(); }

private:
    /// A game that began since the start, and was dated by a source that may yet be bettered.
    struct Dated {
        std::string uid;
        Seconds began;
        Calendar::Source source;
    };

    /// Runs `read` on a connection of its own, without the lock. Gives nothing if there is no file to read.
    template <typename Read>
    auto read_apart(Read read) -> std::invoke_result_t<Read, const GameFile&>;

    void file_logs();

    // These need the lock.
    void renumber_held();
    void note(const Progress& progress, Changes& changes);
    void put(const StoredGame& stored, std::vector<LogChunk> inputs = {});
    void write_or_throw(Changes changes);
    [[nodiscard]] GameId id_before_blank_games(Changes& changes);
    void correct_dates();
    [[nodiscard]] std::optional<StoredGame> load(const std::string& uid);

    std::filesystem::path folder_;
    std::mutex mutex_;
    Shelf shelf_;
    Calendar calendar_;
    std::map<std::string, StoredGame> held_;  ///< By uid.
    int renumbered_by_;
    std::map<std::string, SavedTable> saved_tables_;
    std::set<std::string> table_names_;
    std::vector<Dated> dated_;
    bool is_untidy_ = true;
    std::atomic<int> restorations_ = 0;

    // Only `tidy` uses these.
    bool is_backup_sound_ = false;
    StatusLog chores_log_;
};

}  // namespace kiroku
