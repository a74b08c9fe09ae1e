#pragma once

#include <filesystem>

#include "firmware/system/descriptor.hpp"
#include "ui/display/page.hpp"

namespace kiroku {

/// The four buttons, as key codes 256 to 259. Each may be an input device of its own.
class Buttons {
public:
    /// With no `device`, it takes every one that has such keys. Throws DeviceError unless all four are there.
    explicit Buttons(const std::filesystem::path& device);

    /// The presses since the last call, without waiting. Throws DeviceError if a device has gone.
    [[nodiscard]] std::vector<ui::Button> pressed();

    [[nodiscard]] std::string description() const { return description_; }

private:
    std::vector<Descriptor> devices_;
    std::string description_;
};

}  // namespace kiroku
