#pragma once

#include "firmware/tables/tables.hpp"

namespace kiroku {

inline constexpr std::size_t largest_frame = 8 << 20U;
inline constexpr long long most_frame_pixels = 13'000'000;
inline constexpr long most_frames_waiting = 16;                      ///< For one table.
inline constexpr std::size_t most_frame_bytes_waiting = 128 << 20U;  ///< For all of them.

/// Takes the pictures that phones send, and shows each to its table in turn. It lives on the main loop.
class PhoneCameras {
public:
    PhoneCameras(Loop& loop, Tables& tables) : loop_(loop), tables_(tables) {}

    /// Reads the request's body, and replies once the table has seen it. Throws InputError if it is past a limit.
    void take(const std::string& table, const Stamp& stamp, const net::Request& request, const net::Reply& reply);

    /// Turns away the camera of a table that is being closed, whose next picture would open it again.
    void dismiss(const std::string& table);

private:
    struct Picture;

    /// What waits for one table.
    struct Inbox {
        std::vector<std::weak_ptr<Picture>> admitted;  ///< From when its request began, until it is answered.
        std::deque<std::shared_ptr<Picture>> whole;
        bool is_busy = false;
        std::deque<std::string> cameras;  ///< The latest is first, and has taken over from the others.
    };

    void check_room_for(const std::string& table, std::size_t bytes);
    void read_on(const std::shared_ptr<Picture>& picture);
    void queue(const std::shared_ptr<Picture>& picture);
    void show_next(const std::string& name);

    Loop& loop_;
    Tables& tables_;
    std::map<std::string, Inbox> inboxes_;
    std::deque<std::pair<std::string, std::string>> dismissed_;  ///< Tables and their cameras, the latest first.

    /// Few threads serve all tables, which bounds the memory that decoding and seeing take.
    std::optional<Worker> crew_;
};

}  // namespace kiroku
