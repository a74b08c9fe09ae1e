#include "firmware/hall/reporter.hpp"

#include "firmware/hall/delivery.hpp"
#include "firmware/hall/topics.hpp"
#include "firmware/json/fields.hpp"

namespace kiroku {

Reporter::Reporter(const BrokerOptions& broker, Library& library, Subject subject)
    : library_(library),
      subject_(std::move(subject)),
      link_(
          broker,
          {.subscriptions = {topic_of(topic::received)},
           .will = subject_.state ? std::optional(BrokerMessage{topic_of(topic::online), "false", true}) : std::nullopt,
           .on_status = [this](const std::string& failure) { worker_.post([this, failure] { on_status(failure); }); },
           .on_message =
               [this](const BrokerMessage& message) {
                   constexpr std::size_t longest_receipt = 1000;
                   if (message.payload.size() > longest_receipt) return;
                   worker_.post([this, payload = message.payload] { on_receipt(payload); });
               }}) {
    // This keeps a retained clock fresh, and catches up with a hall that was not listening.
    worker_.every(Seconds(10), [this] { send_all(); });
}

std::string Reporter::topic_of(std::string_view kind) const {
    return topic::of_table(subject_.name, kind);
}

void Reporter::leave() {
    worker_.finish();
    link_.publish({topic_of(topic::state), "", true});
}

void Reporter::report(const State& state, bool is_finished) {
    worker_.post([this, state, is_finished] {
        send_state(state);
        if (is_finished) send_games();
    });
}

void Reporter::on_status(const std::string& failure) {
    log_("broker: " + (failure.empty() ? "connected" : failure));
    is_linked_ = failure.empty();
    said_online_.reset();
    send_all();
}

void Reporter::send_all() {
    if (subject_.state) send_state(subject_.state());
    send_games();
}

void Reporter::on_receipt(const std::string& payload) {
    try {
        const Json object = parse_object(payload, "a receipt");
        const Fields fields(object);
        library_.mark_delivered(fields.need(&Fields::text, "uid"), fields.need(&Fields::whole, "edition"));
        if (awaited_ > 0 && --awaited_ == 0) send_games();
    } catch (const Error& error) {
        log_(std::string("broker: ") + error.what());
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
    constexpr std::size_t batch = 10;
    if (!is_linked_) return;
    awaited_ = 0;
    try {
        std::vector<Summary> games = library_.summaries();
        std::ranges::sort(games, {}, &Summary::id);
        for (const Summary& summary : games) {
            const bool is_due = summary.is_to_send && awaited_ < batch && subject_.sends_games_of(summary.table);
            const auto game = is_due ? library_.find(summary.id) : std::nullopt;
            if (!game) continue;
            link_.publish({topic_of(topic::game), delivery_of(*game) + '\n'});
            ++awaited_;
        }
    } catch (const DiskError& error) {
        log_(std::string("broker: ") + error.what());
    }
}

}  // namespace kiroku
