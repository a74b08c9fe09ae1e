#include "firmware/devices/buttons.hpp"

#include <fcntl.h>
#include <linux/input.h>
#include <sys/ioctl.h>

#include "engine/errors.hpp"
#include "engine/text.hpp"

namespace kiroku {
namespace {

constexpr unsigned all_four = 0b1111;

/// A bit for each of the four that a device has.
unsigned buttons_of(const Descriptor& device) {
    static_assert(BTN_0 % 8 == 0);
    std::array<std::uint8_t, KEY_CNT / 8> keys{};
    if (ioctl(device.get(), EVIOCGBIT(EV_KEY, keys.size()), keys.data()) < 0) return 0;
    return keys[BTN_0 / 8] & all_four;
}

}  // namespace

Buttons::Buttons(const std::filesystem::path& device) {
    std::vector<std::filesystem::path> candidates{device};
    if (device.empty()) {
        std::error_code none;
        candidates.assign(std::filesystem::directory_iterator("/dev/input", none), {});
        std::erase_if(candidates, [](const auto& path) { return !path.filename().string().starts_with("event"); });
    }
    unsigned found = 0;
    std::string failure;
    for (const auto& path : candidates) {
        Descriptor opened(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
        if (!opened) failure = "; " + path.string() + ": " + last_error();
        if (!opened || buttons_of(opened) == 0) continue;
        found |= buttons_of(opened);
        devices_.push_back(std::move(opened));
    }
    if (found != all_four) {
        throw DeviceError((found == 0 ? "no buttons were found" : "some buttons are missing") + failure);
    }
    description_ = "four, on " + counted(devices_.size(), "input device");
}

std::vector<ui::Button> Buttons::pressed() {
    std::vector<ui::Button> presses;
    for (const Descriptor& device : devices_) {
        input_event event{};
        errno = 0;
        while (read(device.get(), &event, sizeof event) == sizeof event) {
            if (event.type != EV_KEY || event.value != 1 || event.code < BTN_0 || event.code > BTN_3) continue;
            presses.push_back(static_cast<ui::Button>(event.code - BTN_0));
        }
        if (errno == ENODEV) throw DeviceError("a button's device has gone");
    }
    return presses;
}

}  // namespace kiroku
