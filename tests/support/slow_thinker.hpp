#pragma once

#include <utility>

#include "engine/referee/sitting.hpp"

namespace kiroku::test {

/// Answers a referee's questions so long after it asks them, as a slow machine would.
class SlowThinker {
public:
    explicit SlowThinker(Seconds delay) : delay_(delay) {}

    void follow(Sitting& sitting, Sitting::Listener& listener) {
        const auto question = sitting.referee().question();
        if (std::exchange(asked_, question) != question) due_ = sitting.now() + delay_;
        if (question && sitting.now() >= due_) sitting.think(listener);
    }

private:
    Seconds delay_;
    std::optional<Question> asked_;
    Seconds due_{};
};

}  // namespace kiroku::test
