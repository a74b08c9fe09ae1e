#include "firmware/devices/buzzer.hpp"

#include <thread>

#include <fcntl.h>

#include "engine/errors.hpp"
#include "firmware/system/descriptor.hpp"

namespace kiroku {
namespace {

/// A chip's number changes between kernels, and other chips drive fans, so it is known by its address.
std::filesystem::path find_chip() {
    std::error_code none;
    for (const auto& entry : std::filesystem::directory_iterator("/sys/class/pwm", none)) {
        const std::string device = std::filesystem::read_symlink(entry.path() / "device", none);
        if (device.ends_with("20c000.pwm") || device.ends_with("98000.pwm")) return entry.path();
    }
    throw DeviceError("no PWM chip was found");
}

}  // namespace

Buzzer::Buzzer(std::filesystem::path chip) : chip_(chip.empty() ? find_chip() : std::move(chip)) {
    std::error_code none;
    if (!std::filesystem::exists(chip_ / "pwm0", none) && !write("export", 0)) {
        throw DeviceError(chip_.string() + ": " + last_error());
    }
    // udev takes a moment to make a new channel writable.
    for (int tries = 0; access((chip_ / "pwm0/enable").c_str(), W_OK) != 0; ++tries) {
        if (tries == 20) throw DeviceError(chip_.string() + "/pwm0: " + last_error());
        std::this_thread::sleep_for(std::chrono::milliseconds(25));
    }
    sound(0);
}

Buzzer::~Buzzer() {
    static_cast<void>(write("pwm0/enable", 0));
}

void Buzzer::sound(int hertz) {
    // The duty must never exceed the period. A channel that has no period yet refuses both of these, and is silent.
    static_cast<void>(write("pwm0/enable", 0));
    static_cast<void>(write("pwm0/duty_cycle", 0));
    if (hertz == 0) return;
    const int period = 1'000'000'000 / hertz;
    if (!write("pwm0/period", period) || !write("pwm0/duty_cycle", period / 2) || !write("pwm0/enable", 1)) {
        throw DeviceError(chip_.string() + "/pwm0: " + last_error());
    }
}

bool Buzzer::write(const char* file, int value) const {
    const std::string text = std::to_string(value);
    const Descriptor opened(open((chip_ / file).c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC));
    return opened && ::write(opened.get(), text.data(), text.size()) == std::ssize(text);
}

}  // namespace kiroku
