#pragma once

#include <filesystem>

#include <linux/fb.h>

#include "firmware/system/descriptor.hpp"
#include "ui/drawing/bitmap.hpp"

namespace kiroku {

/// A framebuffer. Its methods throw DeviceError with the cause.
class Panel {
public:
    /// With no `device`, it takes the SPI panel, or else any framebuffer of the display's size.
    explicit Panel(std::filesystem::path device);

    void show(const ui::Bitmap& screen);

    [[nodiscard]] std::string description() const;

private:
    std::filesystem::path device_;
    Descriptor file_;
    fb_var_screeninfo mode_{};
    unsigned line_length_ = 0;
};

/// The bytes that show a screen in a framebuffer's mode: as large as fits, in the middle.
[[nodiscard]] std::string framebuffer_bytes(const ui::Bitmap& screen, const fb_var_screeninfo& mode,
                                            unsigned line_length);

}  // namespace kiroku
