#include "firmware/hall/reporter.hpp"

#include "firmware/hall/catalogue.hpp"
#include "firmware/hall/delivery.hpp"
#include "firmware/hall/topics.hpp"

namespace kiroku {

Reporter::Reporter(const BrokerOptions& broker, Library& library, Subject subject, Seconds tick)
    : library_(library),
      subject_(std::move(subject)),
      link_(
          broker,
          {.subscriptions = {topic_of(topic::received), topic_of(topic::wanted), topic_of(topic::online),
                             topic_of(topic::pairing)},
           .will = subject_.state ? std::optional(BrokerMessage{topic_of(topic::online), "false", true}) : std::nullopt,
           .on_status = [this](const std::string& failure) { worker_.post([this, failure] { on_status(failure); }); },
           .on_message =
               [this](const BrokerMessage& message) {
                   constexpr std::size_t longest_message = 4000;
                   if (message.payload.size() <= longest_message) {
                       worker_.post([this, message] { on_message(message); });
                   }
               }}) {
    // This keeps a retained clock fresh, and catches up with a hall that was not listening.
    worker_.every(tick, [this] {
        // "false" is not repeated, since it would also speak for another table of this name.
        if (said_online_ == true) said_online_.reset();
        send_all();
    });
}

std::string Reporter::topic_of(std::string_view kind) const {
    return topic::of_table(subject_.name, kind);
}

void Reporter::leave() {
    worker_.finish();
    link_.publish({topic_of(topic::state), "", true});
    link_.publish({topic_of(topic::catalogue), "", true});
}

void Reporter::report(const State& state, bool is_finished) {
    worker_.post([this, state, is_finished] {
        send_state(state);
        // A result that is taken back is withdrawn at once.
        if (std::exchange(was_finished_, is_finished) || is_finished) send_games();
    });
}

void Reporter::on_status(const std::string& failure) {
    log_("broker: " + (failure.empty() ? "connected" : failure));
    is_linked_ = failure.empty();
    said_online_.reset();
    said_catalogue_.clear();
    send_all();
}

void Reporter::send_all() {
    if (subject_.state) send_state(subject_.state());
    send_games();
}

void Reporter::on_message(const BrokerMessage& message) {
    if (message.topic == topic_of(topic::online)) {
        // That may be the last will of another table with this name, or of this one's last link.
        if (message.payload != "false" || said_online_ != true) return;
        said_online_.reset();
        return send_state(subject_.state());
    }
    try {
        if (message.topic == topic_of(topic::pairing)) {
            if (subject_.take_pairing) subject_.take_pairing(parse_seating(message.payload));
            return;
        }
        const Json object = parse_object(message.payload, message.topic);
        message.topic == topic_of(topic::wanted) ? on_request(Fields(object)) : on_receipt(Fields(object));
    } catch (const Error& error) {
        log_(std::string("broker: ") + error.what());
    }
}

void Reporter::on_receipt(const Fields& fields) {
    library_.mark_delivered(fields.need(&Fields::text, "uid"), fields.need(&Fields::whole, "edition"));
    if (awaited_ > 0 && --awaited_ == 0) send_games();
}

void Reporter::on_request(const Fields& fields) {
    const std::vector<std::string> uids = fields.texts("uids", games_at_a_time);
    for (const Summary& game : subject_.games()) {
        if (std::ranges::count(uids, game.uid) > 0) send_game(game.id);
    }
}

void Reporter::send_state(const State& state) {
    if (!is_linked_ || !subject_.state) return;
    if (std::exchange(said_online_, state.is_online) != state.is_online) {
        link_.publish({topic_of(topic::online), state.is_online ? "true" : "false", true});
    }
    link_.publish({topic_of(topic::state), state.line, true});
}

void Reporter::send_games() {
    if (!is_linked_) return;
    awaited_ = 0;
    try {
        std::vector<Summary> games = subject_.games();
        std::ranges::sort(games, {}, &Summary::id);
        // This goes first, since a hall takes no game that the catalogue withdraws.
        if (const std::string gist = gist_of_catalogue(games); std::exchange(said_catalogue_, gist) != gist) {
            link_.publish({topic_of(topic::catalogue), catalogue_of(games), true});
        }
        for (const Summary& game : games) {
            if (!game.is_to_send || awaited_ == games_at_a_time) continue;
            send_game(game.id);
            ++awaited_;
        }
    } catch (const DiskError& error) {
        log_(std::string("broker: ") + error.what());
    }
}

void Reporter::send_game(GameId id) {
    const auto stored = library_.find(id);
    if (!stored || !summary_of(*stored).is_finished()) return;
    link_.publish({topic_of(topic::game), delivery_of(*stored, subject_.sends_history) + '\n'});
}

}  // namespace kiroku
