#include "firmware/ogs/relays.hpp"

#include <fmt/format.h>

#include "firmware/hall/wall.hpp"
#include "firmware/json/fields.hpp"
#include "firmware/system/calendar.hpp"
#include "firmware/system/output_file.hpp"

namespace kiroku::ogs {
namespace {

int make_demo(Account& account, const std::string& title, const Record& record) {
    const Json answer =
        account.call({"POST", "/api/v1/demos", "application/json", json_line(demo_request(title, record))});
    return naming("OGS's new demo board",
                  [&] { return Fields(answer).within("id", 1, std::numeric_limits<int>::max()); });
}

}  // namespace

Relays::Relays(Account& account, const std::filesystem::path& folder)
    : account_(account), file_(folder / "ogs-relays.json") {
    load();
    worker_.every(Seconds(0.2), [this] { work(); });
    worker_.every(std::chrono::hours(1), [this] {
        try {
            account_.keep_fresh();
        } catch (const Error& error) {
            log_(error.what());
        }
    });
}

Relays::~Relays() {
    account_.stop();
    worker_.finish();
}

void Relays::load() {
    if (std::error_code missing; !std::filesystem::exists(file_, missing)) return;
    try {
        const Json object = parse_object(read_whole(file_), "it");
        if (Fields(object).text("date") != date_of(std::time(nullptr))) return;
        for (const Fields& item : Fields(object).objects("relays", most_tables)) {
            relays_[item.need(&Fields::text, "table")] = {
                item.need(&Fields::flag, "on"),
                {{item.need(&Fields::text, "game"), item.need(&Fields::whole, "demo")}}};
        }
    } catch (const Error& error) {
        log(fmt::format("{} is passed over: {}", file_.string(), error.what()));
    }
}

void Relays::save() {
    Json list = Json::array();
    {
        const std::lock_guard lock(mutex_);
        for (const auto& [title, relay] : relays_) {
            const Broadcast last = relay.games.empty() ? Broadcast() : relay.games.back();
            list.push_back({{"table", title}, {"on", relay.is_on}, {"game", last.game}, {"demo", last.demo}});
        }
    }
    try {
        write_whole(file_, json_line({{"date", date_of(std::time(nullptr))}, {"relays", list}}));
    } catch (const DiskError& error) {
        log_(error.what());
    }
}

void Relays::choose(const std::string& title, bool is_on) {
    const std::lock_guard lock(mutex_);
    const auto others =
        std::ranges::count_if(relays_, [&](const auto& item) { return item.second.is_on && item.first != title; });
    if (is_on && others >= most_relays) throw InputError(message("at most {} tables can be relayed")(most_relays));
    if (!is_on && !relays_.contains(title)) return;
    Relay& relay = relays_[title];
    relay = {is_on, relay.games};
    worker_.post([this] { save(); });
}

void Relays::show(const std::string& title, const Table& table) {
    constexpr std::size_t games_remembered = 10;
    const std::lock_guard lock(mutex_);
    const auto found = relays_.find(title);
    if (found == relays_.end() || !found->second.is_on) return;
    std::deque<Broadcast>& games = found->second.games;
    const std::string game = fmt::format("{} {}", table->game, table->record.setup.size());
    if (games.empty() || games.back().game != game) {
        if (table->moves == 0) return;
        // The director may have gone back to the game before.
        const auto earlier = std::ranges::find(games, game, &Broadcast::game);
        const Broadcast next = earlier != games.end() ? *earlier : Broadcast{game};
        std::erase_if(games, [&](const Broadcast& old) { return old.game == game; });
        games.push_back(next);
        if (games.size() > games_remembered) games.pop_front();
    }
    games.back().table = table;
}

std::vector<Relays::Status> Relays::statuses() const {
    const std::lock_guard lock(mutex_);
    std::vector<Status> all;
    for (const auto& [title, relay] : relays_) {
        if (relay.is_on) all.push_back({title, relay.games.empty() ? 0 : relay.games.back().demo, relay.failure});
    }
    return all;
}

std::map<std::string, Relays::Broadcast> Relays::due() {
    const std::lock_guard lock(mutex_);
    std::map<std::string, Broadcast> found;
    for (const auto& [title, relay] : relays_) {
        if (!relay.is_on || steady_time() < relay.retry_at) continue;
        const auto first =
            std::ranges::find_if(relay.games, [](const Broadcast& game) { return game.table != game.shown; });
        if (first != relay.games.end()) found.emplace(title, *first);
    }
    return found;
}

void Relays::update(const std::string& title, const std::string& game, const std::function<void(Broadcast&)>& change) {
    const std::lock_guard lock(mutex_);
    Relay& relay = relays_[title];
    const auto found = std::ranges::find(relay.games, game, &Broadcast::game);
    if (found != relay.games.end()) change(*found);
}

void Relays::work() {
    for (const auto& [title, broadcast] : due()) {
        try {
            send(title, broadcast);
        } catch (const Error& error) {
            fail(title, error.what());
        }
    }
    try {
        statuses().empty() || !link_ ? link_.reset() : link_->keep_alive();
    } catch (const Error& error) {
        log_(error.what());
        drop_link();
    }
}

void Relays::send(const std::string& title, const Broadcast& broadcast) {
    const Record& record = broadcast.table->record;
    if (broadcast.table->moves != std::ssize(record.entries)) {
        throw InputError(message("that table does not send its moves; upgrade it"));
    }
    const int demo = broadcast.demo > 0 ? broadcast.demo : make_demo(account_, title, record);
    if (demo != broadcast.demo) {
        update(title, broadcast.game, [&](Broadcast& kept) { kept.demo = demo; });
        save();
    }
    (link_ ? *link_ : link_.emplace(account_)).show(demo, record);
    update(title, broadcast.game, [&](Broadcast& kept) { kept.shown = broadcast.table; });
    log_("");
    const std::lock_guard lock(mutex_);
    relays_[title].failure.clear();
    relays_[title].pause = {};
}

void Relays::fail(const std::string& title, const std::string& cause) {
    if (!account_.stop_token().stop_requested()) log_(fmt::format("the relay of {}: {}", title, cause));
    drop_link();
    const std::lock_guard lock(mutex_);
    Relay& relay = relays_[title];
    relay.failure = cause;
    relay.pause = std::clamp(2 * relay.pause, Seconds(1), Seconds(30));
    relay.retry_at = steady_time() + relay.pause;
}

/// The next link reads each demo board afresh.
void Relays::drop_link() {
    link_.reset();
    const std::lock_guard lock(mutex_);
    for (auto& [title, relay] : relays_) {
        if (!relay.games.empty()) relay.games.back().shown.reset();
    }
}

}  // namespace kiroku::ogs
