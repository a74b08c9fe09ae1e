#pragma once

#include <filesystem>
#include <string>

namespace kiroku {

/// A piezo on channel 0 of a PWM chip, through sysfs. Its methods throw DeviceError with the cause.
class Buzzer {
public:
    /// `chip` is a folder such as /sys/class/pwm/pwmchip0. With none, it takes the chip behind a Pi's header.
    explicit Buzzer(std::filesystem::path chip);
    Buzzer(const Buzzer&) = delete;
    Buzzer& operator=(const Buzzer&) = delete;
    ~Buzzer();

    /// 0 is silence.
    void sound(int hertz);

    [[nodiscard]] std::string description() const { return chip_.string(); }

private:
    [[nodiscard]] bool write(const char* file, int value) const;

    std::filesystem::path chip_;
};

}  // namespace kiroku
