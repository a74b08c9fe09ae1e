#pragma once

#include "firmware/api/table_routes.hpp"
#include "firmware/app/config.hpp"
#include "firmware/import/imports.hpp"
#include "firmware/store/housekeeper.hpp"
#include "firmware/tables/phone_cameras.hpp"
#include "firmware/wifi/network_watch.hpp"

namespace kiroku {

/// The whole device: a camera and its table, and any phones' tables, with the display, the page and the hall all
/// following them.
class Appliance {
public:
    struct Parts {
        std::unique_ptr<Camera> camera;
        Peripherals peripherals;
    };

    /// Throws NetworkError if the port is taken, and InputError if the folder is.
    Appliance(const Config& config, Parts parts);

    [[nodiscard]] int port() const { return server_.port(); }
    [[nodiscard]] const std::string& key() const { return in_use_.key; }
    [[nodiscard]] std::shared_ptr<const TableSnapshot> snapshot() const { return tables_.own().live().snapshot(); }

    [[nodiscard]] Library& library() { return library_; }

    /// The main loop. The appliance works while that runs.
    [[nodiscard]] Loop& loop() { return loop_; }

private:
    void keep_watchdog_away();

    // Each part uses those above it, and stops before they do.
    Loop loop_;
    net::Server server_;
    Library library_;
    Housekeeper housekeeper_{library_};
    PictureStore pictures_;
    Config in_use_;
    Tables tables_;
    PhoneCameras cameras_{loop_, tables_};
    Imports imports_;
    FrontPanel front_;
    net::Router router_;
    net::TableRoutes routes_;
    net::SlowRequests upkeep_;
    net::NetworkWatch network_;
    Seconds alive_at_{-1};
    std::jthread watching_;
};

}  // namespace kiroku
