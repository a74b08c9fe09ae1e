#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "firmware/system/descriptor.hpp"

namespace kiroku {

struct BrokerAddress {
    std::string host;
    int port = 1883;
};

/// Reads HOST, HOST:PORT or [IPV6]:PORT. Throws InputError.
[[nodiscard]] BrokerAddress parse_broker_address(std::string_view text);

struct BrokerOptions {
    std::optional<BrokerAddress> address;
    std::string user;
    std::string password;
    bool tls = false;
    std::filesystem::path ca_file;  ///< Implies TLS. Without it, the system's authorities are trusted.
};

struct BrokerMessage {
    std::string topic;
    std::string payload;
    bool retained = false;
};

using Publish = std::function<void(BrokerMessage)>;

/// A link to an MQTT broker, on a thread of its own. It connects again and again, and nobody ever waits for it.
class BrokerLink {
public:
    /// The functions are called on the link's thread.
    struct Client {
        std::vector<std::string> subscriptions;
        std::optional<BrokerMessage> will;  ///< Sent by the broker if the link ends in any way.

        /// With nothing when the link is made, and with the cause when it fails.
        std::function<void(const std::string& failure)> on_status;
        std::function<void(const BrokerMessage&)> on_message;
    };

    BrokerLink(BrokerOptions options, Client client);

    /// Any thread may call this. What cannot be sent now is dropped, so send again when the link is next made.
    void publish(BrokerMessage message);

private:
    class Session;

    void keep_linked(const std::stop_token& stop);
    [[nodiscard]] std::vector<BrokerMessage> take_outbox();
    void wake() const;

    BrokerOptions options_;
    Client client_;
    std::mutex mutex_;
    std::vector<BrokerMessage> outbox_;
    Descriptor bell_;  ///< Wakes the link's thread.
    std::jthread thread_;
};

}  // namespace kiroku
