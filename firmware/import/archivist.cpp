#include "firmware/import/archivist.hpp"

#include "firmware/system/secret.hpp"

namespace kiroku {

Sitting::Listener& Archivist::begin(const Opening& opening) {
    forget_games();
    revision_ = -1;
    start_game();
    opened(opening);
    return *this;
}

bool Archivist::follow(Pipeline& pipeline, const vision::Frame& frame, const std::optional<Sighting>& sighting,
                       double progress) {
    progress_(progress);
    const Sitting& sitting = pipeline.sitting();
    if (std::exchange(revision_, sitting.revision()) == sitting.revision()) return true;
    games_.back().game = sitting.referee().game();
    pictures_.follow(games_.back().uid, sitting.view(), {frame.picture.whole(), pipeline.corners(), sighting});
    // Footage can be read faster than pictures are written.
    store_.wait();
    return true;
}

void Archivist::filed(const Referee& referee) {
    games_.back().game = referee.game();
    games_.back().log = log_.take();
    start_game();
}

void Archivist::opened(const Opening& opening) {
    log_ = {};
    log_.add(opening);
}

void Archivist::start_game() {
    games_.push_back({random_text(uid_length)});
}

std::vector<Library::Newcomer> Archivist::games(const std::string& date) {
    games_.back().log += log_.take();
    std::vector<Library::Newcomer> played;
    for (const Library::Newcomer& game : games_) {
        if (!is_blank(game.game.record)) played.push_back({game.uid, game.game, date, game.log});
    }
    return played;
}

void Archivist::keep_pictures() {
    std::erase_if(games_, [](const Library::Newcomer& game) { return !is_blank(game.game.record); });
}

void Archivist::forget_games() {
    for (const Library::Newcomer& game : std::exchange(games_, {})) store_.discard(game.uid);
}

}  // namespace kiroku
