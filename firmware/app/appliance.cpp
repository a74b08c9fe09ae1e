#include "firmware/app/appliance.hpp"

#include <fmt/format.h>
#include <systemd/sd-daemon.h>

#include "firmware/api/import_routes.hpp"
#include "firmware/api/page_routes.hpp"
#include "firmware/api/phone_routes.hpp"
#include "firmware/api/upkeep_routes.hpp"
#include "firmware/app/bug_report.hpp"
#include "firmware/store/rescue.hpp"
#include "firmware/system/secret.hpp"

namespace kiroku {
namespace {

net::HotspotOptions hotspot_of(const Config& config) {
    net::HotspotOptions options = config.hotspot;
    if (!options.wanted) return options;
    options.needs_club = config.broker.address.has_value();
    auto& [name, password] = options.network;
    if (name.empty()) name = "Kiroku-" + kept_secret(config.folder / "hotspot-name", 4);
    if (password.empty()) password = kept_secret(config.folder / "hotspot-password", 12);
    return options;
}

/// With the port, key and hotspot that are in use.
Config completed(Config config, int port) {
    config.port = port;
    if (config.key.empty()) config.key = kept_secret(config.folder / "key", 16);
    config.hotspot = hotspot_of(config);
    return config;
}

/// The club's certificate is tried at once. Kiroku's own is made when the function is first called.
std::function<net::Tls()> tls_of(const Config& config) {
    return [club = club_tls(config), file = config.folder / "certificate.pem", listen = config.listen] {
        return club ? club : net::own_tls(file, net::reachable_address(listen));
    };
}

std::string examine_pictures(const LiveTable& table) {
    const SeenFrame frame = table.latest_frame().get();
    if (frame.picture.empty()) throw DeviceError("it gives no picture");
    return fmt::format("{}x{} pixels, with {} board in view", frame.picture.cols, frame.picture.rows,
                       frame.corners ? "a" : "no");
}

net::Upkeep upkeep_of(const Config& config, const LiveTable& table) {
    const auto findings = [config, &table] {
        std::vector<Finding> all;
        examine(config, {[&] { return settings_read(config); }, [&] { return examine_pictures(table); }},
                [&](const Finding& finding) { all.push_back(finding); });
        return all;
    };
    const auto as_json = [findings](Language language) {
        Json list = Json::array();
        for (const Finding& finding : findings()) list.push_back(json_of(finding, language));
        return list;
    };
    return {config.name, as_json,
            [config, findings](const std::optional<StoredGame>& game) { return bug_report(config, findings(), game); }};
}

bool is_new(Library& library) {
    return if_readable<DiskError>([&] { return library.search({.limit = 1}).empty(); });
}

}  // namespace

Appliance::Appliance(const Config& config, Parts parts)
    : server_(loop_, config.listen, config.port, tls_of(config)),
      library_(config.folder),
      pictures_(library_, config.picture_budget),
      in_use_(completed(config, port())),
      tables_(loop_, server_, library_, pictures_,
              {{config.house, config.locked, !config.director_key.empty(), config.size, config.program},
               config.broker,
               config.name,
               config.camera.has_value(),
               config.takes_pairings},
              [this] { front_.refresh(); }),
      imports_(loop_, config.folder / "uploads-in-progress", Importer(library_, pictures_, {}, config.house)),
      front_(
          loop_, tables_.own().live(), library_, std::move(parts.peripherals),
          {.key = key(), .locked = config.locked, .role = config.director_key.empty() ? Role::member : Role::player}),
      router_(keys_of(config, key())),
      routes_(router_, loop_, tables_, front_, library_, pictures_, config.locked),
      network_(config.listen, in_use_.hotspot, [this](const net::NetworkAddress& place) {
          loop_.post([this, place] { front_.set_network(place, port()); });
      }) {
    net::add_page_routes(router_, config.camera ? "table" : "host");
    net::add_import_routes(router_, imports_);
    net::add_phone_routes(router_, tables_, cameras_);
    net::add_upkeep_routes(router_, library_, upkeep_, upkeep_of(in_use_, tables_.own().live()));
    server_.serve([this](const net::Request& request, const net::Reply& reply) {
        router_.answer(net::addressed(request), reply);
    });
    if (config.has_tour && is_new(library_)) {
        front_.begin_tour();
        tls_of(config)();  // A new table makes its certificate now, and any other when a phone first asks for HTTPS.
    }
    loop_.post([] { sd_notify(0, "READY=1"); });
    loop_.every(Seconds(2), [this] { keep_watchdog_away(); });
    watching_ =
        std::jthread([&table = tables_.own().live(), camera = std::move(parts.camera)](const std::stop_token& stop) {
            for (bool has_board = false; !stop.stop_requested();) has_board = table.see(camera->next(has_board));
        });
}

/// Time moves only while the camera's thread, the table's and this one all do. It needs no pictures.
void Appliance::keep_watchdog_away() {
    const Seconds now = tables_.own().live().now();
    if (std::exchange(alive_at_, now) != now) sd_notify(0, "WATCHDOG=1");
}

}  // namespace kiroku
