#include "firmware/app/hall.hpp"

#include "firmware/api/page_routes.hpp"

namespace kiroku {
namespace {

std::string broker_name(const BrokerOptions& broker) {
    const BrokerAddress address = broker.address.value_or(BrokerAddress());
    return address.host + ':' + std::to_string(address.port);
}

}  // namespace

Hall::Hall(const Config& config, Seconds delay)
    : server_(loop_, config.listen, config.port),
      library_(config.folder),
      status_{broker_name(config.broker), "it has not answered yet", delay, !config.director_key.empty(),
              !config.ogs.client_id.empty()},
      router_(status_.has_director ? keys_of(config, config.key) : net::Keys()),
      // A director cannot wait for results, and the tables give a finished game to anyone.
      collector_(library_, status_.has_director ? Seconds() : delay, publisher()),
      link_(config.broker,
            {.subscriptions = {topic::of_all_tables(topic::state), topic::of_all_tables(topic::online),
                               topic::of_all_tables(topic::game), topic::of_all_tables(topic::catalogue)},
             .on_status = [this](const std::string& failure) { loop_.post([this, failure] { lose_sight(failure); }); },
             .on_message = [this](const BrokerMessage& message) { admit(message); }}) {
    net::add_page_routes(router_, "hall");
    net::add_library_routes(router_, library_, slow_);
    net::add_wall_routes(router_, wall_, status_, slow_);
    if (status_.has_director) office_.emplace(*this, config);
    loop_.every(Seconds(0.5), [this] { keep_up(); });
    server_.serve(std::bind_front(&net::Router::answer, &router_));
}

Hall::Office::Office(Hall& hall, const Config& config) : desk(hall.library_, config.house, hall.publisher()) {
    net::add_hall_mending_routes(hall.router_, hall.library_, hall.slow_);
    net::add_tournament_routes(hall.router_, desk, hall.library_, clerk);
    if (!config.ogs.client_id.empty()) ogs.emplace(hall.router_, config.ogs, hall.library_, hall.wall_);
}

/// These use the link, which must go first since it uses the rest.
Hall::~Hall() {
    collector_.finish();
    office_.reset();
}

Publish Hall::publisher() {
    return [this](BrokerMessage message) { link_.publish(std::move(message)); };
}

/// Runs on the link's thread.
void Hall::admit(const BrokerMessage& message) {
    const auto parts = topic::parse(message.topic);
    if (!parts) return;
    const std::size_t size = message.topic.size() + message.payload.size();
    const bool is_too_large = size > (parts->kind == topic::state ? largest_state : largest_game);
    if (is_too_large || held_back_ + size > most_held_back) {
        return loop_.post([this, is_too_large] {
            input_log_(is_too_large ? "a message from the broker is too large" : "too many messages are waiting");
        });
    }
    held_back_ += size;
    const Collector::Payload payload(new std::string(message.payload), [&held = held_back_, size](std::string* text) {
        const std::unique_ptr<std::string> owned(text);
        held -= size;
    });
    loop_.post([this, parts = *parts, payload] { take(parts, payload); });
}

void Hall::take(const topic::Parts& parts, const Collector::Payload& payload) {
    try {
        const std::string table = checked_table_name(parts.table);
        if (parts.kind == topic::game) return collector_.take_game(table, payload);
        if (parts.kind == topic::catalogue) return collector_.take_catalogue(table, payload);
        if (office_) hang(office_->present, parts, *payload);
        loop_.after(status_.delay, [this, parts, payload] { show(parts, *payload); });
    } catch (const InputError& error) {
        input_log_(topic::of_table(parts.table.substr(0, 64), parts.kind) + " is ignored: " + error.what());
    }
}

Wall::Lines Hall::hang(Wall& wall, const topic::Parts& parts, const std::string& payload) {
    const std::string& table = parts.table;
    try {
        if (payload.empty()) return wall.remove(table);
        if (parts.kind == topic::state) {
            return wall.update(table, std::make_shared<WallTable>(parse_wall_table(payload)), steady_time());
        }
        if (payload != "true" && payload != "false") throw InputError("it must be true or false");
        return wall.set_online(table, payload == "true", steady_time());
    } catch (const InputError& error) {
        input_log_(topic::of_table(table, parts.kind) + " is ignored: " + error.what());
        return {};
    }
}

void Hall::show(const topic::Parts& parts, const std::string& payload) {
    tell(hang(wall_, parts, payload));
    if (!office_ || !office_->ogs) return;
    for (const Wall::Tile& tile : wall_.tiles_named(parts.table)) office_->ogs->relays().show(tile.title(), tile.table);
}

void Hall::keep_up() {
    tell(wall_.drop_silent_twins(steady_time()));
    if (!office_) return;
    office_->present.drop_silent_twins(steady_time());
    // A desk that is busy would only fall further behind.
    if (office_->clerk.is_idle()) tell_desk([tiles = office_->present.tiles()](Desk& desk) { desk.follow(tiles); });
}

void Hall::tell_desk(const std::function<void(Desk&)>& news) {
    // A failure of the library's disk shows on the sheet.
    if (office_) {
        office_->clerk.begin([](const net::Response& /*failure*/) {}, [news, &desk = office_->desk] { news(desk); });
    }
}

/// Without the broker nothing is live. Each table says that it is online again when it next connects.
void Hall::lose_sight(const std::string& failure) {
    link_log_("broker: " + (failure.empty() ? "connected" : failure));
    const bool was_linked = std::exchange(status_.broker_failure, failure).empty();
    if (failure.empty()) return tell_desk(&Desk::relink);
    if (!was_linked) return;
    if (office_) office_->present.set_all_offline(steady_time());
    loop_.after(status_.delay, [this] { tell(wall_.set_all_offline(steady_time())); });
}

void Hall::tell(const Wall::Lines& lines) {
    for (const std::string& line : lines) server_.broadcast(line);
}

}  // namespace kiroku
