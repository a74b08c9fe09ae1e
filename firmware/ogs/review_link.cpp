#include "firmware/ogs/review_link.hpp"

#include <fmt/format.h>

#include "firmware/json/fields.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku::ogs {
namespace {

std::string jwt_of(Account& account) {
    const Json config = account.call({"GET", "/api/v1/ui/config"});
    if (!Fields(config).has_text("user_jwt")) throw NetworkError("OGS gave no token for its socket");
    return config["user_jwt"];
}

}  // namespace

ReviewLink::ReviewLink(Account& account)
    : jwt_(jwt_of(account)), socket_(account.options().site, account.stop_token()) {
    constexpr int first_request = 1;
    send({"authenticate", {{"jwt", jwt_}, {"client", "Kiroku"}, {"client_version", KIROKU_VERSION}}, first_request});
    if (!await(first_request).is_object()) throw NetworkError("OGS did not take the login on its socket");
}

void ReviewLink::send(const Json& message) {
    socket_.send(std::string(trimmed(json_line(message))));
}

Json ReviewLink::await(const Json& name_or_id) {
    for (;;) {
        // As a field, it is held to the depth that any other input is.
        const Json wrapped = parse_object(R"({"frame":)" + socket_.receive() + '}', "a message from OGS");
        const Json& frame = wrapped.front();
        if (!frame.is_array() || frame.empty()) continue;
        Json data = frame.size() > 1 ? frame[1] : Json();
        const bool is_failed_reply = frame[0].is_number() && frame.size() > 2 && !frame[2].is_null();
        if (frame[0] == "ERROR" || is_failed_reply) {
            const Json& cause = is_failed_reply ? frame[2] : data;
            throw NetworkError("OGS refused: " +
                               quoted_safely(cause.is_string() ? cause.get<std::string>() : cause.dump(), {jwt_}));
        }
        if (frame[0] == name_or_id) return data;
    }
}

void ReviewLink::ping() {
    using std::chrono::milliseconds;
    const auto now = std::chrono::duration_cast<milliseconds>(std::chrono::system_clock::now().time_since_epoch());
    send(Json::array({"net/ping", {{"client", now.count()}, {"drift", 0}, {"latency", 0}}}));
    await("net/pong");
    pinged_at_ = steady_time();
}

void ReviewLink::keep_alive() {
    if (steady_time() - pinged_at_ >= Seconds(10)) ping();
}

void ReviewLink::show(int demo, const Record& record) {
    if (!boards_.contains(demo)) {
        send(Json::array({"review/connect", {{"review_id", demo}}}));
        DemoBoard& board = boards_[demo];
        for (const Json& message : await(fmt::format("review/{}/full_state", demo))) board.follow(message);
    }
    const std::vector<Json> messages = boards_[demo].change_to(record);
    for (Json message : messages) {
        message["review_id"] = demo;
        send(Json::array({"review/append", message}));
    }
    // An append has no answer, but the pong cannot overtake it.
    if (!messages.empty()) ping();
}

}  // namespace kiroku::ogs
