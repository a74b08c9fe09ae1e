// fake-buttons: makes four input devices, as the Pi's overlays do, and presses the button (0 to 3) on each line of
// input.

#include <array>
#include <iostream>

#include <fcntl.h>
#include <linux/uinput.h>

#include "firmware/system/descriptor.hpp"

int main() {
    std::array<kiroku::Descriptor, 4> devices;
    for (std::size_t i = 0; i < devices.size(); ++i) {
        const int device = (devices.at(i) = kiroku::Descriptor(open("/dev/uinput", O_WRONLY))).get();
        const uinput_setup setup{.name = "button"};
        if (ioctl(device, UI_SET_EVBIT, EV_KEY) != 0 || ioctl(device, UI_SET_KEYBIT, BTN_0 + i) != 0 ||
            ioctl(device, UI_DEV_SETUP, &setup) != 0 || ioctl(device, UI_DEV_CREATE) != 0) {
            std::cerr << "/dev/uinput: " << kiroku::last_error() << '\n';
            return 1;
        }
    }
    for (std::size_t button = 0; std::cin >> button;) {
        const auto code = static_cast<std::uint16_t>(BTN_0 + button);
        const std::array<input_event, 4> press{
            {{{}, EV_KEY, code, 1}, {{}, EV_SYN}, {{}, EV_KEY, code, 0}, {{}, EV_SYN}}};
        if (write(devices.at(button).get(), press.data(), sizeof press) < 0) return 1;
    }
    return 0;
}
