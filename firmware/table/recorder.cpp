#include "firmware/table/recorder.hpp"

#include "firmware/store/rescue.hpp"

namespace kiroku {

Recorder::Recorder(Library& library, const Settings& house, std::uint64_t seed, std::string table)
    : library_(library), table_(std::move(table)) {
    const auto last = library.last_table(table_);
    opened(last ? reopening(last->second.game, last->first, house, seed)
                : first_opening(changed(Choices(), house), Cadence::video, seed));
    ticket_ = last && is_resumed(last->second.game, last->first) ? library.resume_game(last->second)
                                                                 : library.begin_game(table_);
}

Library::Progress Recorder::take_progress(const Referee& referee) {
    return {ticket_, referee.game(), log_.take(), std::exchange(starts_log_, false)};
}

void Recorder::save(const Referee& referee) {
    game_ = library_.save(std::exchange(filed_, {}), take_progress(referee), referee.state());
}

void Recorder::filed(const Referee& referee) {
    filed_.push_back(take_progress(referee));
    ticket_ = recalled_ ? *recalled_ : library_.begin_game(table_);
    recalled_.reset();
}

bool Recorder::recall(const std::function<bool(const Game&)>& fits) {
    const auto last = if_readable<DiskError>([&] {
        const std::vector<Summary> games =
            matching(library_.summaries(), {.table = table_, .before = game_, .limit = 1});
        return games.empty() ? std::nullopt : library_.find(games[0].id);
    });
    if (last && fits(last->game)) recalled_ = library_.resume_game(*last);
    return recalled_.has_value();
}

bool Recorder::has_filed(const std::string& pairing) const {
    constexpr int games_read = 30;
    return if_readable<DiskError>([&] {
        return std::ranges::any_of(
            library_.search({.table = table_, .before = game_, .limit = games_read}),
            [&](const Summary& game) { return library_.find(game.id).value_or(StoredGame()).pairing == pairing; });
    });
}

void Recorder::opened(const Opening& opening) {
    opening_ = opening;
    log_ = {};
    log_.add(opening);
    starts_log_ = is_blank(opening.game.record);
}

}  // namespace kiroku
