#include "firmware/http/server.hpp"

#include <utility>

#include "engine/errors.hpp"
#include "firmware/http/messages.hpp"

namespace kiroku::net {

// NOLINTBEGIN(misc-no-recursion): each round goes through the loop, where it waits for the wire.
class Server::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(std::unique_ptr<Wire> wire, Server& server) : wire_(std::move(wire)), server_(server) {}

    [[nodiscard]] const std::string& peer() const { return wire_->peer(); }
    [[nodiscard]] const std::optional<std::string>& channel() const { return channel_; }
    [[nodiscard]] std::size_t unsent() const { return sending_.size() + waiting_.size(); }
    [[nodiscard]] bool is_overdue() const { return steady_time() > deadline_; }

    void read() {
        reader_.next();
        has_asked_for_body_ = is_reading_parts_ = false;
        deadline_ = steady_time() + client_patience;
        gather(0, [this] {
            reader_.head().length > largest_body ? answer() : gather(largest_body + 1, [this] { answer(); });
        });
    }

    void notify(const std::string& event) { waiting_.size() > longest_backlog ? close() : send(event); }

    void close() {
        wire_->close();
        server_.connections_.erase(shared_from_this());
    }

private:
    static constexpr Seconds no_deadline = Seconds::max();

    /// Reads until the head and so much of the body are here, or all of it.
    void gather(std::size_t bytes, const Task& then) {
        if (const auto& fault = reader_.fault()) return respond(*fault);
        if (reader_.is_whole() || (reader_.has_head() && reader_.body().size() >= bytes)) return then();
        if (is_reading_parts_) deadline_ = steady_time() + client_patience;
        if (reader_.waits_to_send_body() && !std::exchange(has_asked_for_body_, true)) {
            return wire_->write("HTTP/1.1 100 Continue\r\n\r\n",
                                [self = shared_from_this(), bytes, then](std::size_t count) {
                                    count == 0 ? self->close() : self->gather(bytes, then);
                                });
        }
        wire_->read(inbox_, [self = shared_from_this(), bytes, then](std::size_t count) {
            if (count == 0 && !self->reader_.has_begun()) return self->close();
            if (count == 0) return self->respond(refusal(400, "the request breaks off"));
            self->reader_.take({self->inbox_.data(), count});
            self->gather(bytes, then);
        });
    }

    void answer() {
        Request request = reader_.head();
        request.peer = peer();
        request.is_large = !reader_.is_whole() || reader_.body().size() > largest_body;
        if (!request.is_large) request.body = reader_.body();
        request.read_part = [self = shared_from_this()](const TakePart& take) {
            self->server_.loop_.post([self, take] { self->read_part(take); });
        };
        hand_over([&] {
            server_.handler_(request, [self = shared_from_this()](Response response) {
                self->server_.loop_.dispatch([self, response = std::move(response)] { self->respond(response); });
            });
        });
    }

    void read_part(const TakePart& take) {
        constexpr std::size_t part_size = 256 << 10U;
        is_reading_parts_ = true;
        gather(part_size, [this, take] {
            std::string part(reader_.body());
            reader_.clear_body();
            hand_over([&] { take(std::move(part), reader_.is_whole()); });
        });
    }

    /// The client cannot be blamed for the time that this takes.
    void hand_over(const Task& task) {
        deadline_ = no_deadline;
        try {
            task();
        } catch (const Error& error) {
            respond(refusal(error));
        }
    }

    [[nodiscard]] bool has_room_for(const Response& response) const {
        constexpr std::size_t small = 64 << 10U;
        if (response.body.size() <= small) return true;
        std::size_t sum = 0;
        for (const auto& connection : server_.connections_) sum += connection->unsent();
        return sum < most_unsent;
    }

    /// A refusal in the request's language, and as a page if a person has followed a link.
    [[nodiscard]] Response as_asked(const Response& refused) const {
        if (!reader_.has_head()) return refused;
        const Language language = language_for(reader_.head().field("lang")).value_or(Language());
        return reader_.is_browsing() ? refusal_page(refused, language)
                                     : refusal(refused.status, refused.cause, language);
    }

    void respond(const Response& wanted) {
        const Response busy = refusal(503, "too many downloads are under way; try again in a moment");
        const Response& plain = has_room_for(wanted) ? wanted : busy;
        const std::optional<Response> refused = plain.cause.empty() ? std::nullopt : std::optional(as_asked(plain));
        const Response& response = refused ? *refused : plain;
        if (!reader_.wants_head_only()) channel_ = response.channel;
        keep_alive_ = reader_.keeps_alive() && !response.channel;
        send(header_of(response, keep_alive_) + (reader_.wants_head_only() ? "" : response.body));
        if (channel_) await_hang_up();
    }

    void send(const std::string& bytes) {
        waiting_ += bytes;
        if (sending_.empty()) write_on();
    }

    void write_on() {
        if (sent_ == sending_.size()) {
            sending_ = std::exchange(waiting_, {});
            sent_ = 0;
        }
        if (sending_.empty()) return finish();
        deadline_ = steady_time() + client_patience;
        wire_->write(std::string_view(sending_).substr(sent_), [self = shared_from_this()](std::size_t count) {
            self->sent_ += count;
            count == 0 ? self->close() : self->write_on();
        });
    }

    void finish() {
        sending_.shrink_to_fit();
        if (channel_) {
            deadline_ = no_deadline;
        } else if (keep_alive_) {
            read();
        } else {
            // Closing with bytes unread would reset the connection, and the client might never see a refusal.
            wire_->stop_writing();
            await_hang_up();
        }
    }

    void await_hang_up() {
        wire_->read(inbox_, [self = shared_from_this()](std::size_t count) {
            // A viewer has nothing more to say.
            count == 0 || self->channel_ ? self->close() : self->await_hang_up();
        });
    }

    std::unique_ptr<Wire> wire_;
    Server& server_;
    Seconds deadline_ = no_deadline;
    std::array<char, 16 << 10U> inbox_{};
    RequestReader reader_;
    bool has_asked_for_body_ = false;
    bool is_reading_parts_ = false;
    bool keep_alive_ = false;
    std::optional<std::string> channel_;  ///< Once it is a feed.
    std::string sending_;
    std::size_t sent_ = 0;
    std::string waiting_;
};
// NOLINTEND(misc-no-recursion)

void Server::serve(Handler handler) {
    handler_ = std::move(handler);
    port_.accept(std::bind_front(&Server::admit, this));
    loop_.every(Seconds(1), [this] {
        for (const auto& connection : std::set(connections_)) {
            if (connection->is_overdue()) connection->close();
        }
    });
    // A page that hears nothing for long takes the table to have gone.
    loop_.every(Seconds(5), [this] {
        for (const auto& connection : std::set(connections_)) {
            if (connection->channel()) connection->notify(":\n\n");
        }
    });
}

void Server::admit(std::unique_ptr<Wire> wire) {
    const auto from_peer =
        std::ranges::count(connections_, wire->peer(), [](const auto& other) { return other->peer(); });
    if (std::ssize(connections_) >= most_connections || from_peer >= most_connections_a_client) {
        const Response busy = refusal(503, "there are too many connections");
        return wire->turn_away(header_of(busy, false) + busy.body);
    }
    (*connections_.insert(std::make_shared<Connection>(std::move(wire), *this)).first)->read();
}

void Server::broadcast(const std::string& line, const std::string& channel) {
    const std::string event = event_of(line);
    for (const auto& connection : std::set(connections_)) {
        if (connection->channel() == channel) connection->notify(event);
    }
}

bool Server::has_feeds(const std::string& channel) const {
    return std::ranges::any_of(connections_, [&](const auto& connection) { return connection->channel() == channel; });
}

void Server::end_feeds(const std::string& channel) {
    for (const auto& connection : std::set(connections_)) {
        if (connection->channel() == channel) connection->close();
    }
}

}  // namespace kiroku::net
