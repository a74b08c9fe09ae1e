#pragma once

#include "firmware/api/library_routes.hpp"
#include "firmware/panel/front_panel.hpp"

namespace kiroku::net {

/// The API of one table. Whatever changes something or shows a picture needs the key.
class TableRoutes {
public:
    TableRoutes(Router& router, Loop& loop, LiveTable& table, const FrontPanel& front, Library& library,
                PictureStore& pictures, bool locked);

    /// The table as a line of JSON. Any thread may ask.
    [[nodiscard]] std::string table_line(const TableSnapshot& snapshot) const;

private:
    /// Reads an edit, whose points are on a board of this size.
    using ReadEdit = std::function<std::pair<Edit, Premise>(int size)>;

    void get_table(const Call& call);
    void get_feed(const Call& call);
    void get_access(const Call& call);
    void get_display(const Call& call);
    void get_camera(const Call& call);
    void get_picture(const Call& call);
    void post_command(const Call& call);
    void post_date(const Call& call);
    void patch_game(const Call& call);
    void post_edit(const Call& call);

    /// Gives the edit to the game's owner: the table, or else the library.
    void amend(const Call& call, const ReadEdit& read);
    [[nodiscard]] Response amend_stored(GameId id, const Edit& edit, const Premise& premise);
    [[nodiscard]] Response table_response() const;

    Loop& loop_;
    LiveTable& table_;
    const FrontPanel& front_;
    Library& library_;
    PictureStore& pictures_;
    bool locked_;
    SlowRequests slow_;
};

}  // namespace kiroku::net
