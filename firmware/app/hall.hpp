#pragma once

#include "firmware/api/hall_routes.hpp"
#include "firmware/api/ogs_routes.hpp"
#include "firmware/api/tournament_routes.hpp"
#include "firmware/app/config.hpp"
#include "firmware/hall/collector.hpp"
#include "firmware/hall/topics.hpp"
#include "firmware/hall/wall.hpp"
#include "firmware/http/server.hpp"
#include "firmware/store/housekeeper.hpp"

namespace kiroku {

inline constexpr std::size_t largest_state = 32 << 10U;
inline constexpr std::size_t largest_game = 1 << 20U;
inline constexpr std::size_t most_held_back = 128 << 20U;  ///< Bytes of messages that wait their turn.

/// Shows every table that reports to the broker, `delay` late, and collects their finished games.
class Hall {
public:
    /// Throws NetworkError if the port is taken, and InputError if the folder is.
    Hall(const Config& config, Seconds delay);
    Hall(const Hall&) = delete;
    Hall& operator=(const Hall&) = delete;
    ~Hall();

    [[nodiscard]] int port() const { return server_.port(); }

    /// The main loop. The hall works while that runs.
    [[nodiscard]] Loop& loop() { return loop_; }

private:
    /// What a hall has besides, if it has a director.
    struct Office {
        Office(Hall& hall, const Config& config);

        Wall present;  ///< With no delay.
        Desk desk;
        net::SlowRequests clerk;
        std::optional<net::OgsRoutes> ogs;
    };

    void admit(const BrokerMessage& message);
    void take(const topic::Parts& parts, const Collector::Payload& payload);
    Wall::Lines hang(Wall& wall, const topic::Parts& parts, const std::string& payload);
    void show(const topic::Parts& parts, const std::string& payload);
    void keep_up();
    void tell_desk(const std::function<void(Desk&)>& news);
    [[nodiscard]] Publish publisher();
    void lose_sight(const std::string& failure);
    void tell(const Wall::Lines& lines);

    std::atomic<std::size_t> held_back_ = 0;
    Loop loop_;
    net::Server server_;
    Library library_;
    Housekeeper housekeeper_{library_};
    net::HallStatus status_;
    Wall wall_;
    StatusLog link_log_;
    StatusLog input_log_;
    net::Router router_;
    net::SlowRequests slow_;
    Collector collector_;
    std::optional<Office> office_;
    BrokerLink link_;
};

}  // namespace kiroku
