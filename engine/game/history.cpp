#include "engine/game/history.hpp"

#include "engine/game/move_edits.hpp"

namespace kiroku {
namespace {

/// Follows one amendment, and gives its subject.
const Amendment* step(EditStacks& stacks, const Amendment& amendment) {
    const auto move_top = [&](std::vector<Reversible>& from, std::vector<Reversible>& to) {
        to.push_back({from.empty() ? &amendment : from.back().made, &amendment});
        if (!from.empty()) from.pop_back();
        return to.back().made;
    };
    if (std::holds_alternative<edit::UndoEdit>(amendment.edit)) return move_top(stacks.done, stacks.undone);
    if (std::holds_alternative<edit::RedoEdit>(amendment.edit)) return move_top(stacks.undone, stacks.done);
    if (const auto* ruling = std::get_if<edit::Ruling>(&amendment.edit)) {
        // What was done to a game at its table can be undone only there.
        if (ruling->kind == edit::Ruling::Kind::collected) stacks = {};
        return &amendment;
    }
    stacks.undone.clear();
    stacks.done.push_back({&amendment, &amendment});
    return &amendment;
}

}  // namespace

EditStacks stacks_of(const std::vector<Amendment>& history) {
    EditStacks stacks;
    for (const Amendment& amendment : history) step(stacks, amendment);
    return stacks;
}

std::vector<const Amendment*> subjects_of(const std::vector<Amendment>& history) {
    EditStacks stacks;
    std::vector<const Amendment*> subjects;
    subjects.reserve(history.size());
    for (const Amendment& amendment : history) subjects.push_back(step(stacks, amendment));
    return subjects;
}

bool was_just_corrected(const Game& game) {
    const std::vector<Reversible> done = stacks_of(game.history).done;
    if (done.empty()) return false;
    const Amendment& last = *done.back().latest;
    return last.replaced.plays &&
           std::ranges::all_of(game.record.entries, [&](const Entry& entry) { return entry.id <= last.last_play; });
}

std::vector<Record> each_correction_undone(const Game& game) {
    constexpr std::size_t most = 5;
    std::vector<Record> records;
    for (auto done = stacks_of(game.history).done; !done.empty() && records.size() < most; done.pop_back()) {
        const Replaced& old = done.back().latest->replaced;
        try {
            if (old.plays) records.push_back(restored(game.record, *old.plays, old.setup.value_or(game.record.setup)));
        } catch (const InputError&) {
            continue;
        }
    }
    return records;
}

}  // namespace kiroku
