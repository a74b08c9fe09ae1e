#include "engine/referee/remote_player.hpp"

#include <fmt/format.h>

#include "engine/tracking/heuristics.hpp"

namespace kiroku {

void RemotePlayer::introduce(const std::string& name) {
    if (!name.empty()) name_ = name;
}

void RemotePlayer::dictate(const Line& line, Move move) {
    const Point point = move.point.value_or(Point());
    require(on_board(point, line.setup().size()), say::off_the_board);
    if (const auto reason = violation(line.position(), move)) {
        return fail(line, fmt::format("{} is illegal: {}", label(point, line.setup().size()), kiroku::name(*reason)));
    }
    guide(line, move.colour, point);
}

void RemotePlayer::guide(const Line& line, Colour colour, Point point) {
    position_ = line.hash();
    prompt_ = {.kind = Prompt::Kind::place, .points = {point}, .colour = colour};
}

void RemotePlayer::fail(const Line& line, std::string cause) {
    position_ = line.hash();
    prompt_ = {.kind = Prompt::Kind::program, .cause = std::move(cause)};
}

std::optional<Prompt> RemotePlayer::prompt(const Line& line) const {
    return position_ == line.hash() ? std::optional(prompt_) : std::nullopt;
}

void RemotePlayer::vet(GameTracker& tracker, Colour program, const Witness& witness) const {
    const Line& line = tracker.line();
    const Clues clues = tracker.clues(witness);
    const Prompt said = prompt(line).value_or(Prompt());
    const Seconds newest = newest_play(line);
    for (const Point point : clues.points()) {
        const Clue& clue = clues[point];
        if (clue.stone != program || !clue.counts() || line.position().board()[point] || clue.since.by <= newest) {
            continue;
        }
        const bool is_welcome = said.kind == Prompt::Kind::program || contains(said.points, point);
        const auto standing = is_welcome ? Standing::seen : Standing::disowned;
        if (clue.standing != standing) tracker.mark({point}, standing, witness);
    }
}

}  // namespace kiroku
