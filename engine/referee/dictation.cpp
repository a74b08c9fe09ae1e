#include "engine/referee/dictation.hpp"

#include "engine/tracking/heuristics.hpp"

namespace kiroku {

void Dictation::dictate(const Line& line, Move move) {
    position_ = line.hash();
    prompt_ = {.kind = Prompt::Kind::place, .points = {move.point.value_or(Point())}, .colour = move.colour};
}

void Dictation::fail(const Line& line, std::string cause) {
    position_ = line.hash();
    prompt_ = {.kind = Prompt::Kind::program, .cause = std::move(cause)};
}

std::optional<Prompt> Dictation::prompt(const Line& line) const {
    return position_ == line.hash() ? std::optional(prompt_) : std::nullopt;
}

void Dictation::vet(GameTracker& tracker, Colour program, const Witness& witness) const {
    const Line& line = tracker.line();
    const Clues clues = tracker.clues(witness);
    const Prompt said = prompt(line).value_or(Prompt());
    const Seconds newest = newest_play(line);
    for (const Point point : clues.points()) {
        const Clue& clue = clues[point];
        if (clue.stone != program || !clue.counts() || line.position().board()[point] || clue.since.by <= newest)
            continue;
        const bool is_welcome = said.kind == Prompt::Kind::program || contains(said.points, point);
        const auto status = is_welcome ? Standing::seen : Standing::disowned;
        if (clue.standing != status) tracker.mark({point}, status, witness);
    }
}

}  // namespace kiroku
