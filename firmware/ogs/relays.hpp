#pragma once

#include <deque>

#include "firmware/hall/wall_table.hpp"
#include "firmware/ogs/review_link.hpp"
#include "firmware/system/log.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku::ogs {

inline constexpr long most_relays = 10;

/// Relays each game of the chosen tables to a demo board of its own, on a thread that nothing waits for. Any thread
/// may use it.
class Relays {
public:
    using Table = std::shared_ptr<const WallTable>;

    struct Status {
        std::string table;
        int demo = 0;  ///< Of its latest game, once that has one.
        std::string failure;
    };

    /// Goes on with those that were on today, and with their demo boards.
    Relays(Account& account, const std::filesystem::path& folder);
    Relays(const Relays&) = delete;
    Relays& operator=(const Relays&) = delete;
    ~Relays();

    /// Throws InputError if there would be too many.
    void choose(const std::string& title, bool is_on);

    /// How a table stands on the wall. One that has not been chosen is passed over.
    void show(const std::string& title, const Table& table);

    [[nodiscard]] std::vector<Status> statuses() const;

private:
    struct Broadcast {
        std::string game;
        int demo = 0;
        Table table;
        Table shown;  ///< What the demo board is known to hold.
    };

    struct Relay {
        bool is_on = false;
        std::deque<Broadcast> games;  ///< Its last few, the latest last.
        std::string failure;
        Seconds pause{};
        Seconds retry_at{};
    };

    void work();
    void send(const std::string& title, const Broadcast& broadcast);
    void fail(const std::string& title, const std::string& cause);
    void drop_link();
    void load();
    void save();

    /// Each relay's oldest game that OGS lacks, unless the relay is pausing.
    [[nodiscard]] std::map<std::string, Broadcast> due();

    /// Changes one under the lock, if it is still there.
    void update(const std::string& title, const std::string& game, const std::function<void(Broadcast&)>& change);

    Account& account_;
    std::filesystem::path file_;
    mutable std::mutex mutex_;
    std::map<std::string, Relay> relays_;

    // Only the worker uses these.
    std::optional<ReviewLink> link_;
    StatusLog log_;
    Worker worker_;
};

}  // namespace kiroku::ogs
