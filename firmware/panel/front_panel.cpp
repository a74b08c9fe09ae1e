#include "firmware/panel/front_panel.hpp"

#include <fmt/format.h>

#include "ui/display/screen.hpp"

namespace kiroku {

FrontPanel::FrontPanel(Loop& loop, LiveTable& table, Library& library, Peripherals peripherals, ui::DeviceStatus device)
    : loop_(loop),
      table_(table),
      library_(library),
      peripherals_(std::move(peripherals)),
      device_(std::move(device)),
      screen_(std::make_shared<const ui::Bitmap>(ui::screen_width, ui::screen_height)) {
    loop_.every(Seconds(0.03), [this] {
        for (const ui::Button button : peripherals_.pressed()) press(button);
    });
    loop_.every(frame_time, [this] {
        device_.viewfinder = console_.shows_camera() ? table_.latest_frame().viewfinder() : ui::Viewfinder();
        refresh();
    });
    painter_.every(Seconds(1), [this] { is_on_panel_ = is_on_panel_ || peripherals_.show(*screen()); });
    player_.post([this] { peripherals_.sound(0); });
}

std::shared_ptr<const ui::Bitmap> FrontPanel::screen() const {
    const std::lock_guard lock(mutex_);
    return screen_;
}

void FrontPanel::set_network(const net::NetworkAddress& place, int port) {
    device_.address = place.host.empty() ? "" : fmt::format("http://{}:{}", place.host, port);
    device_.local_address = place.name.empty() ? "" : fmt::format("{}:{}", place.name, port);
    device_.hotspot = place.hotspot;
}

void FrontPanel::press(ui::Button button) {
    const auto snapshot = table_.snapshot();
    const bool was_at_table = console_.screen() == ui::Screen::table || console_.screen() == ui::Screen::final_board;
    const auto command = console_.press(button, {snapshot->view, device_, table_.now(), steady_time()});
    if (was_at_table && console_.screen() == ui::Screen::menu) fetch_last_games();
    if (console_.shows_camera()) device_.viewfinder = table_.latest_frame().viewfinder();
    if (console_.screen() == ui::Screen::tour_buzzer) play(ui::test_tune());
    refresh();
    if (!command) return;
    table_.send({{*command, Author::buttons}, [this, &loop = loop_](const LiveTable::Outcome& outcome) {
                     if (outcome.kind == LiveTable::Outcome::Kind::done) return;
                     loop.post([this, outcome] { console_.refuse(outcome.cause, table_.now()); });
                 }});
}

void FrontPanel::fetch_last_games() {
    constexpr int most_listed = 30;
    searcher_.post([this] {
        std::vector<ui::PastGame> games;
        try {
            for (const Summary& game : matching(library_.summaries(), {.limit = most_listed})) {
                games.push_back({game.id, game.names, game.moves, game.result});
            }
        } catch (const DiskError& error) {
            log(error.what());
        }
        loop_.post([this, games] { device_.last_games = games; });
    });
}

void FrontPanel::refresh() {
    const auto snapshot = table_.snapshot();
    device_.warning = snapshot->warning;
    device_.game = snapshot->game;
    const ui::ConsoleInput input{snapshot->view, device_, table_.now(), steady_time()};
    console_.follow(input);
    if (const ui::Page page = console_.page(input); !is_drawing_ && page != drawn_) draw(page);
    if (ui::Tune tune = bell_.listen(snapshot->view, input.now); !tune.empty()) play(std::move(tune));
}

void FrontPanel::draw(const ui::Page& page) {
    drawn_ = page;
    is_drawing_ = true;
    painter_.post([this, page] {
        const auto pixels = std::make_shared<const ui::Bitmap>(ui::draw_screen(page));
        {
            const std::lock_guard lock(mutex_);
            screen_ = pixels;
        }
        is_on_panel_ = peripherals_.show(*pixels);
        loop_.post([this] {
            is_drawing_ = false;
            refresh();
        });
    });
}

void FrontPanel::play(ui::Tune tune) {
    player_.post([this, tune = std::move(tune)] {
        for (const ui::Note& note : tune) {
            peripherals_.sound(note.hertz);
            std::this_thread::sleep_for(note.length);
        }
        peripherals_.sound(0);
    });
}

}  // namespace kiroku
