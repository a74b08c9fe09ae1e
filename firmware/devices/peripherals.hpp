#pragma once

#include <filesystem>
#include <functional>

#include "ui/display/page.hpp"

namespace kiroku {

/// Where to look for each part. An empty path means anywhere, and no path means that the part is not fitted.
struct PeripheralPaths {
    std::optional<std::filesystem::path> panel = "";
    std::optional<std::filesystem::path> buttons = "";
    std::optional<std::filesystem::path> buzzer = "";
};

/// The panel, buttons and buzzer. None of these throws, and each is used from one thread.
struct Peripherals {
    /// Gives false if there is no panel yet, so that the screen should be offered again.
    std::function<bool(const ui::Bitmap&)> show = [](const ui::Bitmap& /*screen*/) { return true; };
    std::function<std::vector<ui::Button>()> pressed = [] { return std::vector<ui::Button>(); };
    std::function<void(int hertz)> sound = [](int /*hertz*/) {};
};

/// Each part is looked for until it appears, and again if it fails.
[[nodiscard]] Peripherals find_peripherals(const PeripheralPaths& paths);

}  // namespace kiroku
