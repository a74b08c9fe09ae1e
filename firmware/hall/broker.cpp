#include "firmware/hall/broker.hpp"

#include <charconv>

#include <mosquitto.h>
#include <poll.h>
#include <sys/eventfd.h>

#include "engine/errors.hpp"
#include "firmware/system/loop.hpp"
#include "firmware/system/secret.hpp"

namespace kiroku {

/// One connection, from the first packet to its end. Its methods throw NetworkError with the cause of that end.
class BrokerLink::Session {
public:
    Session(const BrokerOptions& options, const Client& client, const std::string& id) : client_(client) {
        constexpr int keep_alive_seconds = 10;
        [[maybe_unused]] static const int started = mosquitto_lib_init();
        handle_.reset(mosquitto_new(id.c_str(), true, this));
        mosquitto* const link = handle_.get();
        mosquitto_int_option(link, MOSQ_OPT_TCP_NODELAY, 1);
        if (!options.user.empty()) {
            expect(mosquitto_username_pw_set(link, options.user.c_str(), options.password.c_str()));
        }
        if (options.tls || !options.ca_file.empty()) trust(options.ca_file);
        if (const auto& will = client.will) {
            expect(mosquitto_will_set(link, will->topic.c_str(), static_cast<int>(will->payload.size()),
                                      will->payload.data(), 1, will->retained));
        }
        mosquitto_log_callback_set(link, [](mosquitto* /*link*/, void* self, int level, const char* line) {
            std::string& complaint = static_cast<Session*>(self)->complaint_;
            if (level == MOSQ_LOG_ERR && complaint.empty()) complaint = line;
        });
        mosquitto_connect_callback_set(
            link, [](mosquitto* /*link*/, void* self, int refusal) { static_cast<Session*>(self)->greet(refusal); });
        mosquitto_message_callback_set(link, [](mosquitto* /*link*/, void* self, const mosquitto_message* message) {
            const auto* bytes = static_cast<const char*>(message->payload);
            static_cast<Session*>(self)->client_.on_message(
                {message->topic, std::string(bytes, bytes + message->payloadlen), message->retain});
        });
        const BrokerAddress address = options.address.value_or(BrokerAddress());
        expect(mosquitto_connect_async(link, address.host.c_str(), address.port, keep_alive_seconds));
    }

    /// Sends and receives what it can, having waited a little for either to be possible, or for the bell.
    void turn(const std::vector<BrokerMessage>& outbox, const Descriptor& bell) {
        constexpr Seconds longest_greeting{10};
        mosquitto* const link = handle_.get();
        for (const auto& [topic, payload, retained] : outbox) {
            if (is_linked_) {
                expect(mosquitto_publish(link, nullptr, topic.c_str(), static_cast<int>(payload.size()), payload.data(),
                                         0, retained));
            }
        }
        const bool writes = is_linked_ && mosquitto_want_write(link);
        std::array waiting{pollfd{mosquitto_socket(link), static_cast<short>(writes ? POLLIN | POLLOUT : POLLIN)},
                           pollfd{bell.get(), POLLIN}};
        poll(waiting.data(), waiting.size(), is_linked_ ? 500 : 20);
        eventfd_t rings = 0;
        eventfd_read(bell.get(), &rings);
        // Its own loop would use select(), which fails in a process with many open files.
        expect(mosquitto_loop_read(link, 1));
        if (mosquitto_want_write(link)) expect(mosquitto_loop_write(link, 1));
        expect(mosquitto_loop_misc(link));
        if (!is_linked_ && steady_time() - began_ > longest_greeting) throw NetworkError("it does not answer");
    }

private:
    void trust(const std::filesystem::path& ca_file) {
        if (!ca_file.empty() && access(ca_file.c_str(), R_OK) != 0) {
            throw NetworkError(ca_file.string() + ": " + last_error());
        }
        expect(ca_file.empty() ? mosquitto_tls_set(handle_.get(), nullptr, "/etc/ssl/certs", nullptr, nullptr, nullptr)
                               : mosquitto_tls_set(handle_.get(), ca_file.c_str(), nullptr, nullptr, nullptr, nullptr));
    }

    void greet(int refusal) {
        complaint_ = refusal != 0 ? mosquitto_connack_string(refusal) : "";
        if (refusal != 0) return;
        for (const std::string& topic : client_.subscriptions) {
            mosquitto_subscribe(handle_.get(), nullptr, topic.c_str(), 0);
        }
        is_linked_ = true;
        client_.on_status("");
    }

    void expect(int status) const {
        if (status != MOSQ_ERR_SUCCESS) {
            throw NetworkError(complaint_.empty() ? mosquitto_strerror(status) : complaint_);
        }
    }

    const Client& client_;
    Seconds began_ = steady_time();
    bool is_linked_ = false;
    std::string complaint_;
    std::unique_ptr<mosquitto, decltype(&mosquitto_destroy)> handle_{nullptr, mosquitto_destroy};
};

BrokerLink::BrokerLink(BrokerOptions options, Client client)
    : options_(std::move(options)),
      client_(std::move(client)),
      bell_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)),
      thread_([this](const std::stop_token& stop) { keep_linked(stop); }) {}

void BrokerLink::publish(BrokerMessage message) {
    constexpr std::size_t most_waiting = 10'000;
    const std::lock_guard lock(mutex_);
    if (outbox_.size() < most_waiting) outbox_.push_back(std::move(message));
    wake();
}

void BrokerLink::wake() const {
    eventfd_write(bell_.get(), 1);
}

std::vector<BrokerMessage> BrokerLink::take_outbox() {
    const std::lock_guard lock(mutex_);
    return std::exchange(outbox_, {});
}

void BrokerLink::keep_linked(const std::stop_token& stop) {
    const std::stop_callback on_stop(stop, [this] { wake(); });
    // A broker ends a lost session, and sends its will, as soon as the same id connects. The id owes nothing to a
    // table's name, since two of one name would throw each other off. Every broker takes 23 letters and digits.
    const std::string id = "kiroku" + random_text(17);
    while (!stop.stop_requested()) {
        try {
            Session session(options_, client_, id);
            while (!stop.stop_requested()) session.turn(take_outbox(), bell_);
            if (const auto last = take_outbox(); !last.empty()) session.turn(last, bell_);
        } catch (const NetworkError& error) {
            client_.on_status(error.what());
        }
        for (int pause = 0; pause < 20 && !stop.stop_requested(); ++pause) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
        static_cast<void>(take_outbox());
    }
}

BrokerAddress parse_broker_address(std::string_view text) {
    const bool is_bracketed = text.starts_with('[');
    const auto host_end = std::min(text.find(is_bracketed ? ']' : ':'), text.size());
    BrokerAddress address{std::string(is_bracketed ? text.substr(1, host_end - 1) : text.substr(0, host_end))};
    const std::string_view rest = text.substr(std::min(host_end + (is_bracketed ? 1 : 0), text.size()));
    const bool is_read =
        rest.empty() ||
        (rest.size() > 1 && rest.size() <= 6 && rest[0] == ':' &&
         std::from_chars(rest.data() + 1, rest.data() + rest.size(), address.port).ptr == rest.data() + rest.size());
    if (!is_read || address.host.empty() || address.port < 1 || address.port > 65535) {
        throw InputError("a broker's address looks like HOST:PORT, with a port from 1 to 65535");
    }
    return address;
}

}  // namespace kiroku
