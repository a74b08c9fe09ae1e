#include "firmware/app/hall.hpp"

#include "firmware/api/page_routes.hpp"
#include "firmware/hall/delivery.hpp"
#include "firmware/hall/topics.hpp"
#include "firmware/store/rescue.hpp"

namespace kiroku {

Hall::Hall(const Config& config, Seconds delay)
    : server_(loop_, config.listen, config.port),
      library_(config.folder),
      delay_(delay),
      router_({}),
      link_(config.broker,
            {.subscriptions = {topic::of_all_tables(topic::state), topic::of_all_tables(topic::online),
                               topic::of_all_tables(topic::game)},
             .on_status = [this](const std::string& failure) { loop_.post([this, failure] { lose_sight(failure); }); },
             .on_message = [this](const BrokerMessage& message) { hold_back(message); }}) {
    net::add_page_routes(router_, "hall");
    net::add_library_routes(router_, library_, slow_);
    router_.add({"GET", "/api/tables", net::Router::Access::anyone,
                 [this](const net::Call& call) { call.reply(net::json_list(wall_.lines(steady_time()))); }});
    router_.add({"GET", "/api/live", net::Router::Access::anyone,
                 [this](const net::Call& call) { call.reply(net::feed(wall_.lines(steady_time()))); }});
    server_.serve(std::bind_front(&net::Router::answer, &router_));
}

/// Runs on the link's thread.
void Hall::hold_back(const BrokerMessage& message) {
    const bool is_game = message.topic.ends_with(topic::game);
    const std::size_t size = message.topic.size() + message.payload.size();
    const bool is_too_large = size > (is_game ? largest_game : largest_state);
    if (is_too_large || held_back_ + size > most_held_back) {
        return loop_.post([this, is_too_large] {
            input_log_(is_too_large ? "a message from the broker is too large" : "too many messages are waiting");
        });
    }
    held_back_ += size;
    loop_.post([this, message, size, is_game] {
        const std::size_t hash = std::hash<std::string>()(message.payload);
        if (is_game && !games_held_back_.insert(hash).second) {
            held_back_ -= size;
            return;
        }
        loop_.after(delay_, [this, message, size, hash] {
            take(message);
            games_held_back_.erase(hash);
            held_back_ -= size;
        });
    });
}

void Hall::take(const BrokerMessage& message) {
    const auto parts = topic::parse(message.topic);
    if (!parts) return;
    const std::string& payload = message.payload;
    try {
        const std::string table = checked_table_name(parts->table);
        if (parts->kind == topic::game) return collect(table, payload);
        if (payload.empty()) return tell(wall_.remove(table));
        if (parts->kind == topic::state) return tell(wall_.update(table, parse_wall_table(payload), steady_time()));
        if (payload != "true" && payload != "false") throw InputError("it must be true or false");
        tell(wall_.set_online(table, payload == "true", steady_time()));
    } catch (const InputError& error) {
        input_log_(topic::of_table(parts->table.substr(0, 64), parts->kind) + " is ignored: " + error.what());
    }
}

void Hall::collect(const std::string& table, const std::string& payload) {
    StoredGame game = parse_delivery(payload);
    game.table = table;
    held_back_ += payload.size();
    clerk_.post([this, game, size = payload.size()] {
        if (if_readable<DiskError>([&] { return library_.collect(game); })) {
            link_.publish({topic::of_table(game.table, topic::received),
                           json_line({{"uid", game.uid}, {"edition", game.edition}})});
        }
        held_back_ -= size;
    });
}

/// Without the broker nothing is live. Each table says that it is online again when it next connects.
void Hall::lose_sight(const std::string& failure) {
    link_log_("broker: " + (failure.empty() ? "connected" : failure));
    if (failure.empty()) return;
    loop_.after(delay_, [this] {
        for (const std::string& table : wall_.names()) tell(wall_.set_online(table, false, steady_time()));
    });
}

void Hall::tell(const std::string& line) {
    if (!line.empty()) server_.broadcast(line);
}

}  // namespace kiroku
