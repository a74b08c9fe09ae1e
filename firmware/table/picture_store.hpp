#pragma once

#include "firmware/store/library.hpp"

namespace kiroku {

/// Keeps the pictures of a library's games, in the background. Past their budget, the oldest go. Any thread may use it.
class PictureStore {
public:
    /// Pictures also leave so much of the card free, so that they never crowd out a game.
    static constexpr std::uintmax_t left_for_games = 100'000'000;

    /// `budget` is in bytes. With none, no picture is kept.
    PictureStore(Library& library, std::uintmax_t budget);
    PictureStore(const PictureStore&) = delete;
    PictureStore& operator=(const PictureStore&) = delete;
    ~PictureStore() { wait(); }

    /// Keeps the JPEG that `make` gives for each of a game's plays.
    void keep(const std::string& uid, std::vector<PlayId> plays, std::function<std::string()> make);

    /// Deletes the pictures of a game that will not be stored after all.
    void discard(const std::string& uid);

    /// Waits until all that it has been given is on the card.
    void wait();

private:
    void write(const std::string& uid, PlayId play, const std::string& jpeg);
    bool make_room(std::uintmax_t bytes);
    void unless_the_card_fails(const Task& task);

    Library& library_;
    Evidence evidence_;
    std::uintmax_t budget_;
    std::uintmax_t used_ = 0;
    std::atomic<int> waiting_ = 0;
    StatusLog log_;
    Worker worker_{Worker::Priority::background};
};

}  // namespace kiroku
