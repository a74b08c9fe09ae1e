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

void Dictation::vet(const Line& line, Colour program, Witness& witness) const {
    const Prompt said = prompt(line).value_or(Prompt());
    const Seconds newest = newest_play(line);
    for (const Point point : witness.facts().points()) {
        const Fact& fact = witness.facts()[point];
        if (fact.stone != program || !fact.counts() || line.position().board()[point] || fact.since.by <= newest)
            continue;
        const bool is_welcome = said.kind == Prompt::Kind::program || contains(said.points, point);
        const auto status = is_welcome ? Fact::Status::seen : Fact::Status::disowned;
        if (fact.status != status) witness.mark({point}, status);
    }
}

}  // namespace kiroku
