#pragma once

#include <atomic>

#include "firmware/http/http.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku::net {

inline constexpr int most_slow_requests = 64;  ///< Waiting at one time.

/// Makes slow responses one at a time, in the background, so that no client can hold up the game.
class SlowRequests {
public:
    void run(const Reply& reply, std::function<Response()> make) {
        begin(reply, [reply, make = std::move(make)] { reply(make()); });
    }

    /// The same, for a task that sees to the reply itself unless it throws.
    void begin(const Reply& reply, Task task) {
        if (waiting_ >= most_slow_requests) {
            return reply(refusal(503, message("too many requests are waiting; try again in a moment")));
        }
        ++waiting_;
        worker_.post([this, reply, task = std::move(task)] {
            try {
                task();
            } catch (const std::exception& error) {
                reply(refusal(error));
            }
            --waiting_;
        });
    }

    [[nodiscard]] bool is_idle() const { return waiting_ == 0; }

private:
    std::atomic<int> waiting_ = 0;
    Worker worker_{Worker::Priority::background};
};

}  // namespace kiroku::net
