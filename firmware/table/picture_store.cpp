#include "firmware/table/picture_store.hpp"

#include <future>

#include <fmt/format.h>

namespace kiroku {

PictureStore::PictureStore(Library& library, std::uintmax_t budget)
    : library_(library), evidence_(library.folder()), budget_(budget) {
    worker_.post([this] {
        unless_the_card_fails([this] {
            used_ = evidence_.picture_bytes();
            make_room(0);
        });
    });
}

void PictureStore::keep(const std::string& uid, std::vector<PlayId> plays, std::function<std::string()> make) {
    // Frames are large, and must not pile up behind a card that has stalled.
    constexpr int most_waiting = 32;
    if (budget_ == 0 || waiting_ >= most_waiting) return;
    ++waiting_;
    worker_.post([this, uid, plays = std::move(plays), make = std::move(make)] {
        unless_the_card_fails([&] {
            const std::string jpeg = make();
            for (const PlayId play : plays) write(uid, play, jpeg);
        });
        --waiting_;
    });
}

void PictureStore::discard(const std::string& uid) {
    worker_.post([this, uid] { used_ -= std::min(used_, evidence_.discard(uid)); });
}

void PictureStore::wait() {
    const auto done = std::make_shared<std::promise<void>>();
    const std::future<void> written = done->get_future();
    worker_.post([done] { done->set_value(); });
    written.wait();
}

void PictureStore::write(const std::string& uid, PlayId play, const std::string& jpeg) {
    const std::uintmax_t room = Evidence::room_for(jpeg.size());
    // A play that an undo has brought back has its picture already.
    if (!evidence_.picture(uid, play).empty()) return;
    if (!make_room(room)) throw DiskError("the card has no room for them");
    evidence_.keep_picture(uid, play, jpeg);
    used_ += room;
}

bool PictureStore::make_room(std::uintmax_t bytes) {
    std::error_code unknown;
    const std::uintmax_t free = std::filesystem::space(library_.folder(), unknown).available;
    const auto excess = [](std::uintmax_t wanted, std::uintmax_t limit) { return wanted - std::min(wanted, limit); };
    const std::uintmax_t lacking = std::max(excess(used_ + bytes, budget_), excess(left_for_games + bytes, free));
    if (lacking == 0) return true;
    // A little more goes, so that the next moves find room at once.
    const std::uintmax_t freed = evidence_.drop_pictures(lacking + budget_ / 100, library_.summaries());
    used_ = freed >= lacking ? used_ - std::min(used_, freed) : 0;
    return freed >= lacking;
}

void PictureStore::unless_the_card_fails(const Task& task) {
    try {
        task();
    } catch (const Error& error) {
        log_(fmt::format("pictures of moves are not being kept: {}", error.what()));
    }
}

}  // namespace kiroku
