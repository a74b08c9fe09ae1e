#pragma once

#include <functional>
#include <memory>
#include <thread>
#include <vector>

#include "engine/seconds.hpp"

namespace boost::asio {
class io_context;
}

namespace kiroku {

/// Steady time. It never jumps, whatever happens to the date.
[[nodiscard]] Seconds steady_time();

using Task = std::function<void()>;

/// Runs tasks one at a time, in order. Any thread may add them.
class Loop {
public:
    Loop();
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;
    ~Loop();

    void post(Task task);

    /// The same, but at once if it is called on the loop.
    void dispatch(Task task);

    void after(Seconds delay, Task task);

    /// Runs it now, and again each time that `pause` has passed since it ended.
    void every(Seconds pause, Task task);

    /// Runs on the calling thread until `stop`. Tasks that are still waiting then are dropped.
    void run();
    void stop();
    void stop_on_interrupt();

    [[nodiscard]] boost::asio::io_context& context() { return *context_; }

private:
    void repeat(Seconds pause, const Task& task);

    std::unique_ptr<boost::asio::io_context> context_;
};

/// A loop on a thread of its own, for work that blocks. Declare it after whatever its tasks use.
class Worker : public Loop {
public:
    /// A background worker gets only the processor time that the game leaves over.
    enum class Priority { normal, background };

    /// With several threads, tasks begin in order but run side by side.
    explicit Worker(Priority priority = Priority::normal, unsigned threads = 1);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { finish(); }

    /// Waits for the task in hand, and drops the rest.
    void finish();

private:
    std::vector<std::jthread> threads_;
};

}  // namespace kiroku
