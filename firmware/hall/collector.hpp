#pragma once

#include <map>
#include <set>

#include "firmware/hall/broker.hpp"
#include "firmware/hall/catalogue.hpp"
#include "firmware/store/library.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku {

/// Keeps a hall's library in step with its tables' finished games, on a thread of its own.
class Collector {
public:
    /// It counts against the hall's limit for as long as anyone holds it.
    using Payload = std::shared_ptr<const std::string>;

    /// Games are stored `delay` after they come.
    Collector(Library& library, Seconds delay, Publish publish);

    // Any thread may call these. What is wrong is logged and ignored.
    void take_game(const std::string& table, const Payload& payload);
    void take_catalogue(const std::string& table, const Payload& payload);

    void finish() { worker_.finish(); }

private:
    /// What a table's latest catalogue calls for.
    struct Account {
        std::vector<Catalogue::Item> lacking;
        std::map<std::string, int> withdrawn;  ///< The editions, by uid.
        std::size_t awaited = 0;
    };

    void attempt(const std::string& table, std::string_view kind, const Task& task);
    void hold_back(const std::string& table, const Payload& payload);
    void store(const std::string& table, StoredGame game);
    void compare(const std::string& table, const Catalogue& catalogue);
    void ask(const std::string& table, Account& account);
    [[nodiscard]] bool has(const Catalogue::Item& item);

    Library& library_;
    Seconds delay_;
    Publish publish_;
    std::map<std::string, Account> accounts_;
    std::map<std::string, int> editions_;              ///< By uid: those that the library is known to have.
    std::set<std::pair<std::string, int>> held_back_;  ///< A table sends a game until it is answered.
    StatusLog log_;
    Worker worker_;
};

}  // namespace kiroku
