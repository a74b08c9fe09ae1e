#include "firmware/system/loop.hpp"

#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <sys/resource.h>

namespace kiroku {

Seconds steady_time() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

Loop::Loop() : context_(std::make_unique<boost::asio::io_context>()) {}

Loop::~Loop() = default;

void Loop::post(Task task) {
    boost::asio::post(*context_, std::move(task));
}

void Loop::dispatch(Task task) {
    context_->get_executor().running_in_this_thread() ? task() : post(std::move(task));
}

void Loop::after(Seconds delay, Task task) {
    const auto timer = std::make_shared<boost::asio::steady_timer>(
        *context_, std::chrono::duration_cast<std::chrono::nanoseconds>(delay));
    timer->async_wait([timer, task = std::move(task)](boost::system::error_code /*cancelled*/) { task(); });
}

void Loop::every(Seconds pause, Task task) {
    post([this, pause, task = std::move(task)] { repeat(pause, task); });
}

void Loop::repeat(Seconds pause, const Task& task) {
    task();
    after(pause, [this, pause, task] { repeat(pause, task); });
}

void Loop::run() {
    const auto busy = boost::asio::make_work_guard(*context_);
    context_->run();
}

void Loop::stop() {
    context_->stop();
}

void Loop::stop_on_interrupt() {
    const auto signals = std::make_shared<boost::asio::signal_set>(*context_, SIGINT, SIGTERM);
    signals->async_wait([this, signals](boost::system::error_code /*cancelled*/, int /*signal*/) {
        stop();
        // This never runs, but it keeps a second signal from cutting the shutdown short.
        post([signals] {});
    });
}

Worker::Worker(Priority priority, unsigned threads) {
    while (threads_.size() < threads) {
        threads_.emplace_back([this, priority] {
            // On Linux this lowers the one thread, and the programs that it starts.
            if (priority == Priority::background) setpriority(PRIO_PROCESS, 0, 10);
            run();
        });
    }
}

void Worker::finish() {
    stop();
    threads_.clear();
}

}  // namespace kiroku
