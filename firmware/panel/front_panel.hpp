#pragma once

#include "firmware/devices/peripherals.hpp"
#include "firmware/table/live_table.hpp"
#include "firmware/wifi/network_watch.hpp"
#include "ui/console/bell.hpp"
#include "ui/console/console.hpp"

namespace kiroku {

/// Works the display, the buttons and the buzzer. It lives on the main loop, and leaves all that takes time to workers.
class FrontPanel {
public:
    FrontPanel(Loop& loop, LiveTable& table, Library& library, Peripherals peripherals, ui::DeviceStatus device);

    /// Shows the table as it is now.
    void refresh();

    void begin_tour() { console_.begin_tour(); }

    void set_network(const net::NetworkAddress& place, int port);

    [[nodiscard]] const ui::DeviceStatus& device() const { return device_; }

    /// What the display shows. Any thread may ask.
    [[nodiscard]] std::shared_ptr<const ui::Bitmap> screen() const;

private:
    void press(ui::Button button);
    void fetch_last_games();
    void draw(const ui::Page& page);
    void play(ui::Tune tune);

    Loop& loop_;
    LiveTable& table_;
    Library& library_;
    Peripherals peripherals_;
    ui::DeviceStatus device_;
    ui::Console console_;
    ui::Bell bell_;
    std::optional<ui::Page> drawn_;
    bool is_drawing_ = false;
    bool is_on_panel_ = false;

    mutable std::mutex mutex_;
    std::shared_ptr<const ui::Bitmap> screen_;

    Worker painter_;
    Worker player_;
    Worker searcher_{Worker::Priority::background};
};

}  // namespace kiroku
