#include "firmware/tables/phone_cameras.hpp"

#include <fmt/format.h>

#include "vision/input/codecs.hpp"
#include "vision/input/pyramid.hpp"

namespace kiroku {
namespace {

net::Refused too_many_bytes() {
    return {413, fmt::format("the picture is over {} MB", largest_frame >> 20U)};
}

net::Refused table_is_closed() {
    return {409, "this table has been closed"};
}

void check_frame(const std::string& bytes) {
    if (vision::picture_format(bytes) != "JPEG") throw InputError("the body must be a JPEG picture");
    const cv::Size size = vision::jpeg_size(bytes);
    if (static_cast<long long>(size.width) * size.height > most_frame_pixels) {
        throw net::Refused(413, fmt::format("the picture has {} by {} pixels; the limit is {} megapixels", size.width,
                                            size.height, most_frame_pixels / 1'000'000));
    }
}

/// A table keeps its last picture, and has no use for a large one.
cv::Mat decoded_frame(const std::string& jpeg) {
    constexpr int longest_side = 1920;
    const vision::Pyramid picture(vision::decode_picture(jpeg).pixels);
    return picture.halved(std::max(picture.size().width, picture.size().height) > longest_side ? 1 : 0);
}

/// Says where the board is, in shares of the picture's sides, for whoever is aiming.
net::Response seen(const SeenFrame& frame) {
    Json corners = Json::array();
    for (const cv::Point2d corner : frame.outline()) corners.push_back({corner.x, corner.y});
    return net::json_response({{"corners", corners}});
}

}  // namespace

struct PhoneCameras::Picture {
    std::string table;
    Stamp stamp;
    std::size_t most_bytes;
    std::function<void(const net::TakePart&)> read_part;
    net::Reply reply;
    std::string jpeg;
};

void PhoneCameras::take(const std::string& table, const Stamp& stamp, const net::Request& request,
                        const net::Reply& reply) {
    if (request.length > largest_frame) throw too_many_bytes();
    const std::size_t most_bytes = request.length.value_or(largest_frame);
    tables_.check_room_for(table);
    check_room_for(table, most_bytes);
    const auto picture = std::make_shared<Picture>(Picture{table, stamp, most_bytes, request.read_part, reply});
    inboxes_[table].admitted.push_back(picture);
    read_on(picture);
}

void PhoneCameras::dismiss(const std::string& table) {
    Inbox& inbox = inboxes_[table];
    for (const auto& picture : std::exchange(inbox.whole, {})) picture->reply(net::refusal(table_is_closed()));
    if (!inbox.cameras.empty() && !inbox.cameras.front().empty()) {
        dismissed_.emplace_front(table, inbox.cameras.front());
    }
    if (dismissed_.size() > most_phone_tables) dismissed_.pop_back();
}

void PhoneCameras::check_room_for(const std::string& table, std::size_t bytes) {
    for (auto& [name, inbox] : inboxes_) {
        std::erase_if(inbox.admitted, [](const auto& picture) { return picture.expired(); });
        for (const auto& admitted : inbox.admitted) {
            if (const auto picture = admitted.lock()) bytes += picture->most_bytes;
        }
    }
    std::erase_if(inboxes_, [&](const auto& item) {
        return item.second.admitted.empty() && !item.second.is_busy && !tables_.find(item.first);
    });
    if (std::ssize(inboxes_[table].admitted) >= most_frames_waiting) {
        throw net::Refused(503,
                           fmt::format("{} pictures are waiting for this table; send each when the last is answered",
                                       most_frames_waiting));
    }
    if (bytes > most_frame_bytes_waiting) {
        throw net::Refused(503, "too many pictures are waiting; try again in a moment");
    }
}

void PhoneCameras::read_on(const std::shared_ptr<Picture>& picture) {
    picture->read_part([this, picture](const std::string& part, bool is_last) {
        picture->jpeg += part;
        if (picture->jpeg.size() > largest_frame) throw too_many_bytes();
        is_last ? queue(picture) : read_on(picture);
    });
}

void PhoneCameras::queue(const std::shared_ptr<Picture>& picture) {
    constexpr std::size_t cameras_remembered = 32;
    check_frame(picture->jpeg);
    Inbox& inbox = inboxes_.at(picture->table);
    const std::string& camera = picture->stamp.camera;
    if (std::ranges::count(dismissed_, std::pair(picture->table, camera)) > 0) throw table_is_closed();
    if (inbox.cameras.empty() || inbox.cameras.front() != camera) {
        if (!camera.empty() && std::ranges::count(inbox.cameras, camera) > 0) {
            throw net::Refused(409, message("another camera has taken over this table"));
        }
        inbox.cameras.push_front(camera);
        if (inbox.cameras.size() > cameras_remembered) inbox.cameras.pop_back();
    }
    inbox.whole.push_back(picture);
    if (!inbox.is_busy) show_next(picture->table);
}

void PhoneCameras::show_next(const std::string& name) {
    Inbox& inbox = inboxes_.at(name);
    inbox.is_busy = !inbox.whole.empty();
    if (!inbox.is_busy) return;
    const Task go_on = [this, name] { show_next(name); };
    const Tables::Lease table = tables_.find(name);
    if (!table) {
        try {
            return tables_.open(name, go_on);
        } catch (const InputError& error) {
            for (const auto& picture : std::exchange(inbox.whole, {})) picture->reply(net::refusal(error));
            return loop_.post(go_on);
        }
    }
    // One more than the cores, since a table that is writing to the card holds its thread.
    if (!crew_) crew_.emplace(Worker::Priority::normal, std::min(std::thread::hardware_concurrency(), 7U) + 1);
    crew_->post([this, table, picture = inbox.whole.front(), go_on] {
        try {
            table->live().see(decoded_frame(picture->jpeg), picture->stamp);
            picture->reply(seen(table->live().latest_frame().get()));
        } catch (const InputError& error) {
            picture->reply(net::refusal(error));
        }
        loop_.post(go_on);
    });
    inbox.whole.pop_front();
}

}  // namespace kiroku
