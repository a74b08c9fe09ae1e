#include "firmware/devices/peripherals.hpp"

#include "engine/errors.hpp"
#include "firmware/devices/buttons.hpp"
#include "firmware/devices/buzzer.hpp"
#include "firmware/devices/panel.hpp"
#include "firmware/system/log.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku {
namespace {

/// A device that may be missing, or appear some time after the start.
template <typename Device>
class Socket {
public:
    Socket(std::string name, std::filesystem::path path) : name_(std::move(name)), path_(std::move(path)) {}

    /// Gives whether the device was there to be used.
    template <typename Use>
    bool use(Use action) {
        constexpr Seconds look_every{2};
        if (!device_ && steady_time() < look_at_) return false;
        try {
            if (!device_) log_(name_ + ": " + device_.emplace(path_).description());
            action(*device_);
            return true;
        } catch (const DeviceError& error) {
            log_(name_ + ": " + error.what());
            device_.reset();
            look_at_ = steady_time() + look_every;
            return false;
        }
    }

private:
    std::string name_;
    std::filesystem::path path_;
    std::optional<Device> device_;
    Seconds look_at_{};
    StatusLog log_;
};

}  // namespace

Peripherals find_peripherals(const PeripheralPaths& paths) {
    Peripherals peripherals;
    if (paths.panel) {
        peripherals.show = [socket = std::make_shared<Socket<Panel>>("panel", *paths.panel)](const ui::Bitmap& screen) {
            return socket->use([&](Panel& panel) { panel.show(screen); });
        };
    }
    if (paths.buttons) {
        peripherals.pressed = [socket = std::make_shared<Socket<Buttons>>("buttons", *paths.buttons)] {
            std::vector<ui::Button> presses;
            socket->use([&](Buttons& buttons) { presses = buttons.pressed(); });
            return presses;
        };
    }
    if (paths.buzzer) {
        peripherals.sound = [socket = std::make_shared<Socket<Buzzer>>("buzzer", *paths.buzzer)](int hertz) {
            socket->use([&](Buzzer& buzzer) { buzzer.sound(hertz); });
        };
    }
    return peripherals;
}

}  // namespace kiroku
