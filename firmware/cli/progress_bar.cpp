#include "firmware/cli/progress_bar.hpp"

#include <iostream>

#include <unistd.h>

namespace kiroku::cli {

constexpr const char* erase_line = "\r\033[K";

ProgressBar::ProgressBar() : terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
    if (terminal_) std::cerr << erase_line;
}

void ProgressBar::show(double share, const std::string& note) {
    constexpr int width = 30;
    const auto steps = static_cast<int>(share * (terminal_ ? 200 : 10));
    if (steps <= steps_shown_) return;
    steps_shown_ = steps;
    std::string bar(static_cast<std::size_t>(share * width), '#');
    bar.resize(width, '.');
    const std::string line = '[' + bar + "] " + std::to_string(static_cast<int>(share * 100)) + "%  " + note;
    std::cerr << (terminal_ ? erase_line + line : line + '\n');
}

}  // namespace kiroku::cli
