// How a match is laid aside and taken up again.

#include "engine/referee/match.hpp"

namespace kiroku {
namespace {

std::vector<Line> variations_of(const Record& record) {
    std::vector<Line> lines;
    for (const Moves& moves : record.variations) {
        Record variation{.terms = record.terms, .setup = record.setup};
        for (const Move move : moves) variation.entries.push_back({.move = move, .vouched = !move.point});
        lines.push_back(line_of(variation));
    }
    return lines;
}

}  // namespace

Match::Match(const Record& record, const Bookmark& bookmark, Cadence cadence)
    : terms_(record.terms),
      extra_prisoners_(record.extra_prisoners),
      tracker_(line_of(record), variations_of(record), PlayId{static_cast<int>(record.entries.size())}),
      prompter_(cadence),
      resumed_at_(bookmark.resumed_at) {
    std::vector<Entry> entries = this->record().entries;
    for (std::size_t i = 0; i < std::min(entries.size(), record.entries.size()); ++i)
        entries[i].time_left = record.entries[i].time_left;
    if (bookmark.clock) timekeeper_.emplace(*bookmark.clock, entries);
    if (bookmark.phase == Phase::marking) tracker_.set_hold(GameTracker::Hold::paused);
    if (bookmark.phase == Phase::finished) finish(bookmark.dead ? std::nullopt : record.result);
    study_ending();
    if (ending_ && bookmark.dead) ending_->set_dead(*bookmark.dead);
}

Bookmark Match::bookmark(const Witness& witness, Seconds now) const {
    const auto marked = [&](Standing standing) {
        return tracker_.clues(witness).where([&](const Clue& clue) { return clue.standing == standing; });
    };
    Bookmark mark{.phase = phase(),
                  .resumed_at = resumed_at_,
                  .seen = witness.stones(),
                  .overlooked = marked(Standing::overlooked),
                  .disowned = marked(Standing::disowned)};
    if (ending_ && (outcome_ ? !outcome_->result : tracker_.stopped())) mark.dead = ending_->dead();
    if (timekeeper_) mark.clock = timekeeper_->stopped(now);
    return mark;
}

}  // namespace kiroku
