#include "firmware/hall/collector.hpp"

#include "firmware/hall/delivery.hpp"
#include "firmware/hall/topics.hpp"
#include "firmware/hall/wall.hpp"

namespace kiroku {

Collector::Collector(Library& library, Seconds delay, Publish publish)
    : library_(library), delay_(delay), publish_(std::move(publish)) {
    worker_.every(Seconds(10), [this] {
        for (auto& item : accounts_) attempt(item.first, topic::catalogue, [&] { ask(item.first, item.second); });
    });
}

void Collector::take_game(const std::string& table, const Payload& payload) {
    worker_.post([this, table, payload] { attempt(table, topic::game, [&] { hold_back(table, payload); }); });
}

void Collector::take_catalogue(const std::string& table, const Payload& payload) {
    worker_.post([this, table, payload] {
        if (payload->empty()) return void(accounts_.erase(table));
        attempt(table, topic::catalogue, [&] { compare(table, parse_catalogue(*payload)); });
    });
}

void Collector::attempt(const std::string& table, std::string_view kind, const Task& task) {
    try {
        task();
    } catch (const Error& error) {
        log_(topic::of_table(table, kind) + " is ignored: " + error.what());
    }
}

void Collector::hold_back(const std::string& table, const Payload& payload) {
    const StoredGame game = parse_delivery(*payload);
    const std::pair edition(game.uid, game.edition);
    if (!held_back_.insert(edition).second) return;
    worker_.after(delay_, [this, table, payload, edition] {
        held_back_.erase(edition);
        attempt(table, topic::game, [&] { store(table, parse_delivery(*payload)); });
    });
    const auto account = accounts_.find(table);
    if (account != accounts_.end() && account->second.awaited > 0 && --account->second.awaited == 0) {
        ask(table, account->second);
    }
}

void Collector::store(const std::string& table, StoredGame game) {
    // Its result may have been taken back during the delay.
    if (accounts_.contains(table) && accounts_[table].withdrawn.contains(game.uid) &&
        accounts_[table].withdrawn[game.uid] > game.edition) {
        return;
    }
    game.table = table;
    if (!library_.collect(game)) return;
    editions_.erase(game.uid);
    publish_({topic::of_table(table, topic::received), json_line({{"uid", game.uid}, {"edition", game.edition}})});
}

void Collector::compare(const std::string& table, const Catalogue& catalogue) {
    if (!accounts_.contains(table) && accounts_.size() >= most_tables) throw too_many_tables();
    Account& account = accounts_[table];
    const Account before = std::exchange(account, {catalogue.finished});
    for (const auto& [uid, edition] : catalogue.withdrawn) {
        if (!before.withdrawn.contains(uid)) library_.withdraw(uid, edition);
        account.withdrawn[uid] = edition;
        editions_.erase(uid);
    }
    ask(table, account);
}

bool Collector::has(const Catalogue::Item& item) {
    if (editions_.contains(item.uid)) return editions_[item.uid] >= item.edition;
    const int edition = library_.collected_edition(item.uid);
    if (edition > 0) editions_[item.uid] = edition;
    return edition >= item.edition;
}

/// The latest games come first.
void Collector::ask(const std::string& table, Account& account) {
    std::vector<Catalogue::Item>& lacking = account.lacking;
    Json uids = Json::array();
    for (auto at = lacking.end(); at != lacking.begin() && uids.size() < games_at_a_time;) {
        if (has(*--at)) {
            at = lacking.erase(at);
        } else if (!held_back_.contains({at->uid, at->edition})) {
            uids.push_back(at->uid);
        }
    }
    account.awaited = uids.size();
    if (!uids.empty()) publish_({topic::of_table(table, topic::wanted), json_line({{"uids", uids}})});
}

}  // namespace kiroku
