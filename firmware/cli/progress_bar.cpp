#include "firmware/cli/progress_bar.hpp"

#include <iostream>

#include <fmt/format.h>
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
    const std::string bar(static_cast<std::size_t>(share * width), '#');
    const std::string line = fmt::format("[{:.<{}}] {}%  {}", bar, width, static_cast<int>(share * 100), note);
    std::cerr << (terminal_ ? erase_line + line : line + '\n');
}

}  // namespace kiroku::cli
