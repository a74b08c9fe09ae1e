#pragma once

#include <atomic>
#include <utility>

#include "engine/referee/question.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku {

/// Answers the referee's questions on a thread of its own, and passes over any that the game has left behind.
class Analyst {
public:
    using Hear = std::function<void(const Analysis&)>;

    /// `follow` and `hear` are both called on `table`.
    Analyst(Loop& table, Hear hear) : table_(table), hear_(std::move(hear)) {}

    void follow(const std::optional<Question>& question) {
        if (std::exchange(asked_, question) == question) return;
        const int number = ++questions_;
        if (!question) return;
        worker_.post([this, number, asked = *question] {
            if (number != questions_) return;
            table_.post([this, number, answer = analyse(asked)] {
                if (number == questions_) asked_.reset();
                hear_(answer);
            });
        });
    }

private:
    Loop& table_;
    Hear hear_;
    std::optional<Question> asked_;
    std::atomic<int> questions_ = 0;
    Worker worker_;
};

}  // namespace kiroku
