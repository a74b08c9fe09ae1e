#pragma once

#include "firmware/api/mending_routes.hpp"
#include "firmware/panel/front_panel.hpp"
#include "firmware/tables/tables.hpp"

namespace kiroku::net {

/// The API that each table has. Whatever changes something or shows a picture needs the key.
class TableRoutes {
public:
    TableRoutes(Router& router, Loop& loop, Tables& tables, const FrontPanel& front, Library& library,
                PictureStore& pictures, bool locked);

private:
    void get_table(const Call& call);
    void get_feed(const Call& call);
    void get_access(const Call& call) const;
    void get_display(const Call& call);
    void get_code(const Call& call);
    void get_camera(const Call& call);
    void get_picture(const Call& call);
    void get_photo(const Call& call);
    void post_command(const Call& call);
    void post_lesson(const Call& call);
    void post_date(const Call& call);

    /// Gives the edit to the game's owner: a table, or else the library.
    void amend(const Call& call, const ReadEdit& read);
    /// What answers a job at this table, with the table as it then is.
    [[nodiscard]] std::function<void(const LiveTable::Outcome&)> answer_to(const Call& call) const;
    [[nodiscard]] Tables::Lease table_of(const Call& call) const;

    Loop& loop_;
    Tables& tables_;
    const FrontPanel& front_;
    Library& library_;
    PictureStore& pictures_;
    bool locked_;
    SlowRequests slow_;
};

}  // namespace kiroku::net
