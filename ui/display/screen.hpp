#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/referee/table_view.hpp"

namespace kiroku::ui {

/// The display's pixels, the same for the panel and for the browser.
class Screen {
public:
    static constexpr int width = 320;
    static constexpr int height = 240;

    explicit Screen(const TableView& view);

    /// 0xRRGGBB.
    [[nodiscard]] std::uint32_t pixel(int x, int y) const { return pixels_[y * width + x] & 0xffffffU; }
    [[nodiscard]] std::string png() const;

    bool operator==(const Screen&) const = default;

private:
    std::vector<std::uint32_t> pixels_;
};

}  // namespace kiroku::ui
