#pragma once

#include <string>

namespace kiroku::cli {

/// Shows progress on standard error: one line that is redrawn on a terminal, and otherwise a line for each tenth.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(double share, const std::string& note);

private:
    bool terminal_;
    int steps_shown_ = 0;
};

}  // namespace kiroku::cli
