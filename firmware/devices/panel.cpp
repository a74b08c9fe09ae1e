#include "firmware/devices/panel.hpp"

#include <fstream>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/ioctl.h>

#include "engine/errors.hpp"
#include "ui/display/screen.hpp"

namespace kiroku {
namespace {

std::filesystem::path find_panel() {
    const auto fact = [](const std::filesystem::path& file) {
        std::string line;
        std::getline(std::ifstream(file), line);
        return line;
    };
    const std::string size = fmt::format("{},{}", ui::screen_width, ui::screen_height);
    std::filesystem::path found;
    std::error_code none;
    for (const auto& entry : std::filesystem::directory_iterator("/sys/class/graphics", none)) {
        const bool is_spi = fact(entry.path() / "name").find("mipi") != std::string::npos;
        if (is_spi || (found.empty() && fact(entry.path() / "virtual_size") == size)) {
            found = "/dev" / entry.path().filename();
        }
    }
    if (found.empty()) throw DeviceError("no panel was found");
    return found;
}

std::uint32_t packed(std::uint32_t colour, const fb_var_screeninfo& mode) {
    const auto part = [](std::uint32_t level, const fb_bitfield& field) {
        return ((level & 255U) * ((1U << field.length) - 1) + 127) / 255 << field.offset;
    };
    return part(colour >> 16U, mode.red) | part(colour >> 8U, mode.green) | part(colour, mode.blue) |
           part(255, mode.transp);
}

}  // namespace

Panel::Panel(std::filesystem::path device)
    : device_(device.empty() ? find_panel() : std::move(device)), file_(open(device_.c_str(), O_RDWR | O_CLOEXEC)) {
    fb_fix_screeninfo fixed{};
    if (!file_ || ioctl(file_.get(), FBIOGET_VSCREENINFO, &mode_) != 0 ||
        ioctl(file_.get(), FBIOGET_FSCREENINFO, &fixed) != 0) {
        throw DeviceError(device_.string() + ": " + last_error());
    }
    if (mode_.bits_per_pixel < 16) throw DeviceError(device_.string() + " has too few colours");
    line_length_ = fixed.line_length;
    // With the text console kept off it, the panel stays dark until its mode is set by force.
    mode_.activate = FB_ACTIVATE_NOW | FB_ACTIVATE_FORCE;
    mode_.xoffset = mode_.yoffset = 0;
    ioctl(file_.get(), FBIOPUT_VSCREENINFO, &mode_);
}

void Panel::show(const ui::Bitmap& screen) {
    const std::string bytes = framebuffer_bytes(screen, mode_, line_length_);
    if (pwrite(file_.get(), bytes.data(), bytes.size(), 0) < 0) {
        throw DeviceError(device_.string() + ": " + last_error());
    }
}

std::string Panel::description() const {
    return fmt::format("{}, {}x{}, {} bits", device_.string(), mode_.xres, mode_.yres, mode_.bits_per_pixel);
}

std::string framebuffer_bytes(const ui::Bitmap& screen, const fb_var_screeninfo& mode, unsigned line_length) {
    const std::size_t depth = mode.bits_per_pixel / 8;
    const double scale = std::min(1.0 * mode.xres / screen.width(), 1.0 * mode.yres / screen.height());
    const auto width = static_cast<int>(scale * screen.width());
    const auto height = static_cast<int>(scale * screen.height());
    std::string bytes(std::size_t{line_length} * mode.yres, '\0');
    for (int y = 0; y < height; ++y) {
        std::size_t at = line_length * (y + (mode.yres - height) / 2) + depth * ((mode.xres - width) / 2);
        for (int x = 0; x < width; ++x) {
            const std::uint32_t pixel =
                packed(screen.pixel(x * screen.width() / width, y * screen.height() / height), mode);
            for (std::size_t byte = 0; byte < depth; ++byte) bytes[at++] = static_cast<char>(pixel >> (8 * byte));
        }
    }
    return bytes;
}

}  // namespace kiroku
