#include "firmware/hall/reporter.hpp"

#include "firmware/hall/delivery.hpp"
#include "firmware/hall/topics.hpp"
#include "firmware/json/fields.hpp"

namespace kiroku {

Reporter::Reporter(const BrokerOptions& broker, std::string table, Library& library, std::function<std::string()> state)
    : table_(std::move(table)),
      library_(library),
      state_(std::move(state)),
      link_(broker,
            {.subscriptions = {topic::of_table(table_, topic::received)},
             .will = BrokerMessage{topic::of_table(table_, topic::online), "false", true},
             .on_status = [this](const std::string& failure) { worker_.post([this, failure] { on_status(failure); }); },
             .on_message =
                 [this](const BrokerMessage& message) {
                     constexpr std::size_t longest_receipt = 1000;
                     if (message.payload.size() > longest_receipt) return;
                     worker_.post([this, payload = message.payload] { on_receipt(payload); });
                 }}) {
    // This keeps a retained clock fresh, and catches up with a hall that was not listening.
    worker_.every(Seconds(10), [this] {
        send_state(state_());
        send_games();
    });
}

void Reporter::report(const std::string& state, bool is_finished) {
    worker_.post([this, state, is_finished] {
        send_state(state);
        if (is_finished) send_games();
    });
}

void Reporter::on_status(const std::string& failure) {
    log_("broker: " + (failure.empty() ? "connected" : failure));
    is_linked_ = failure.empty();
    if (!is_linked_) return;
    link_.publish({topic::of_table(table_, topic::online), "true", true});
    send_state(state_());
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

void Reporter::send_state(std::string state) {
    if (is_linked_) link_.publish({topic::of_table(table_, topic::state), std::move(state), true});
}

void Reporter::send_games() {
    constexpr std::size_t batch = 10;
    if (!is_linked_) return;
    awaited_ = 0;
    try {
        std::vector<Summary> games = library_.summaries();
        std::ranges::sort(games, {}, &Summary::id);
        for (const Summary& summary : games) {
            const auto game = summary.is_to_send && awaited_ < batch ? library_.find(summary.id) : std::nullopt;
            if (!game) continue;
            link_.publish({topic::of_table(table_, topic::game), delivery_of(*game) + '\n'});
            ++awaited_;
        }
    } catch (const DiskError& error) {
        log_(std::string("broker: ") + error.what());
    }
}

}  // namespace kiroku
