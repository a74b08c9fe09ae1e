#pragma once

#include "firmware/api/public_routes.hpp"
#include "firmware/http/key_check.hpp"
#include "firmware/panel/front_panel.hpp"

namespace kiroku::net {

/// The page and the API of one table. Whatever changes something or shows a picture needs the key.
class TableRoutes {
public:
    TableRoutes(Loop& loop, LiveTable& table, const FrontPanel& front, Library& library, std::string key, bool locked)
        : loop_(loop), table_(table), front_(front), library_(library), key_check_(std::move(key)), locked_(locked) {}

    void answer(const Request& request, const Reply& reply);

    /// The table as a line of JSON. Any thread may ask.
    [[nodiscard]] std::string table_line(const TableSnapshot& snapshot) const;

private:
    struct Route {
        std::string_view method;
        bool needs_key;
        void (TableRoutes::*answer)(const Request&, const Reply&);
    };

    /// What to change in a stored game.
    struct Amendment {
        Settings settings;
        std::optional<Result> result;
        std::optional<std::string> date;
        std::optional<bool> deleted;
    };

    [[nodiscard]] static std::optional<Route> route_for(const Request& request);

    void get_table(const Request& request, const Reply& reply);
    void get_feed(const Request& request, const Reply& reply);
    void get_access(const Request& request, const Reply& reply);
    void get_display(const Request& request, const Reply& reply);
    void get_camera(const Request& request, const Reply& reply);
    void get_still(const Request& request, const Reply& reply);
    void post_command(const Request& request, const Reply& reply);
    void post_date(const Request& request, const Reply& reply);
    void change_game(const Request& request, const Reply& reply);

    /// Calls `then` on the main loop if the commands were carried out, and otherwise replies with the cause.
    void send(std::vector<Command> commands, std::optional<int> revision, const Reply& reply, Task then);
    void amend_stored(int id, const Amendment& amendment, const Reply& reply);

    Loop& loop_;
    LiveTable& table_;
    const FrontPanel& front_;
    Library& library_;
    KeyCheck key_check_;
    bool locked_;
    SlowRequests slow_;
};

}  // namespace kiroku::net
