#include "firmware/import/sgf_game.hpp"

#include <utility>

#include <fmt/format.h>

#include "engine/counting/markings.hpp"
#include "engine/sgf/problems.hpp"
#include "engine/sgf/values.hpp"
#include "engine/tracking/transcript.hpp"

namespace kiroku {
namespace {

/// The set-up and the moves of a branch. Nothing if stones are added or taken away after its first move.
std::optional<Line> line_along(const sgf::MainLine& nodes, const Rules& rules, int size) {
    Board setup(size);
    std::vector<Play> plays;
    for (const sgf::Node* node : nodes) {
        if (plays.empty()) setup = sgf::with_setup(setup, *node);
        for (const sgf::Property& property : node->properties) {
            const bool sets_up = property.name == "AB" || property.name == "AW" || property.name == "AE";
            if (sets_up && !plays.empty()) return std::nullopt;
        }
        for (const sgf::Property& property : node->properties) {
            if (!sgf::is_move(property)) continue;
            // Each comes plainly after the last, so that no order is taken for a guess.
            const int number = static_cast<int>(plays.size()) + 1;
            const Seconds time(2 * number);
            plays.push_back({.move = sgf::move_in(property, size), .when = {time, time}, .id = PlayId{number}});
        }
    }
    return std::ssize(plays) <= longest_game ? std::optional(Line(rules, setup).spliced(0, 0, plays)) : std::nullopt;
}

/// Calls `take` with each branch but the first, for as long as it asks for more.
void for_each_variation(const sgf::Tree& tree, const std::function<bool(const sgf::MainLine&)>& take) {
    sgf::MainLine path;
    std::vector<std::pair<std::size_t, std::size_t>> to_visit{{0, 0}};  // A node, and its depth.
    for (bool is_first = true; !to_visit.empty();) {
        const auto [index, depth] = to_visit.back();
        to_visit.pop_back();
        path.resize(depth);
        path.push_back(&tree[index]);
        const std::vector<std::size_t>& children = tree[index].children;
        for (std::size_t i = children.size(); i-- > 0;) to_visit.emplace_back(children[i], depth + 1);
        if (children.empty() && !std::exchange(is_first, false) && !take(path)) return;
    }
}

/// A line of the file, and what its marks say of it as the answer to a problem.
struct Branch {
    Line line;
    std::optional<bool> is_solution;
};

std::vector<Branch> variations_in(const LoadedGame& loaded, const Board& setup, Warnings& warnings) {
    std::vector<Branch> lines;
    int tried = 0;
    for_each_variation(loaded.tree, [&](const sgf::MainLine& branch) {
        if (++tried > most_variations) {
            warnings.add(message("variations after the first {} are not kept")(most_variations));
            return false;
        }
        try {
            const auto line = line_along(branch, loaded.terms.rules, setup.size());
            if (!line || line->setup() != setup) throw InputError("it is not made of moves alone");
            lines.push_back({*line, setup.stone_count() > 0 ? sgf::is_solution(branch) : std::nullopt});
        } catch (const InputError& error) {
            warnings.add(fmt::format("a variation is not kept: {}", error.what()));
        }
        return true;
    });
    return lines;
}

/// Where only wrong lines are marked, the others are right.
std::vector<Moves> solutions_among(const std::vector<Branch>& branches) {
    const auto has = [&](bool verdict) { return std::ranges::count(branches, verdict, &Branch::is_solution) > 0; };
    const bool unmarked_are_right = has(false) && !has(true);
    std::vector<Moves> solutions;
    for (const auto& [line, is_solution] : branches) {
        if (is_solution.value_or(unmarked_are_right)) solutions.push_back(transcribe(line, {}, {}).moves());
    }
    return solutions;
}

/// Those that the page and a hall would take.
Terms fit_terms(const Terms& stated, Warnings& warnings) {
    Terms terms{.rules = stated.rules, .komi = stated.komi, .handicap = stated.handicap};
    for (const auto& [key, value] : differences({terms}, {stated})) {
        try {
            terms = changed(terms, {{key, value}});
        } catch (const InputError& error) {
            warnings.add(fmt::format("{} is passed over: {}", english(setting_named(key).label), error.what()));
        }
    }
    return terms;
}

/// It is the count if the file's marks give the same, so that it follows later changes.
Verdict verdict_in(const sgf::Tree& tree, Game game, Warnings& warnings) {
    const std::string written = sgf::read_text(tree, "RE");
    const Position last = replay(game.record);
    const std::optional<Result> result = sgf::read_result(tree, game.record.terms, last);
    if (!result && !written.empty()) warnings.add(message("the result {} cannot be read")(sgf::excerpt(written)));
    if (!result) return {};
    const auto marks = sgf::read_marks(tree, last.board().size());
    if (marks) game.judged.dead = dead_as_marked(last.board(), *marks);
    return {marks && count_of(game, last).result() == result ? End() : End{result}, game.judged.dead};
}

void note_annotations(const sgf::Tree& tree, Warnings& warnings) {
    const auto has_any = [&](std::initializer_list<const char*> names) {
        return std::ranges::any_of(tree, [&](const sgf::Node& node) {
            return std::ranges::any_of(names, [&](const char* name) { return node.find(name) != nullptr; });
        });
    };
    if (has_any({"C", "GC", "N", "LB", "TR", "SQ", "CR", "MA"})) {
        warnings.add(message("comments, labels and marks are not kept"));
    }
    if (has_any({"BL", "WL"})) warnings.add(message("the clock's readings are not kept"));
    if (has_any({"PC", "GN"})) warnings.add(message("the game's name and place are not kept"));
}

}  // namespace

Game game_from(const LoadedGame& loaded, Warnings& warnings) {
    const Position& last = loaded.replay.position;
    const auto line = line_along(sgf::main_line(loaded.tree), loaded.terms.rules, last.board().size());
    if (!line) throw InputError(message("stones are set up after the first move, which a record here cannot hold"));

    std::vector<Branch> branches = variations_in(loaded, line->setup(), warnings);
    std::vector<Line> variations;
    variations.reserve(branches.size());
    for (const Branch& branch : branches) variations.push_back(branch.line);
    Game game{.record = transcribe(*line, variations, {.rules = loaded.terms.rules}),
              .last_play = PlayId{line->size()}};
    Record& record = game.record;
    record.terms = fit_terms(loaded.terms, warnings);
    for (const Colour colour : both_colours) {
        record.extra_prisoners[colour] = loaded.replay.prisoners[colour] - last.prisoners()[colour];
    }
    if (record.setup != line->setup()) {
        warnings.add(message("Black's opening stones are kept as the set-up, and not as moves"));
    }
    if (std::ranges::any_of(record.entries, [](const Entry& entry) { return entry.remarks.inferred; })) {
        warnings.add(message("a pass is put in wherever a colour plays twice"));
    }
    if (std::ranges::any_of(record.entries, [](const Entry& entry) { return entry.remarks.let_stand.has_value(); })) {
        warnings.add(message("an illegal move stands, with a remark"));
    }
    game.judged = verdict_in(loaded.tree, game, warnings);
    if (line->setup().stone_count() > 0 && record.terms.handicap < 2) {
        branches.insert(branches.begin(), {*line, sgf::is_solution(sgf::main_line(loaded.tree))});
        record.solutions = solutions_among(branches);
        record.task = sgf::task_in(sgf::main_line(loaded.tree));
    }
    // Without a result, a position would be a game that has not begun, and in no list.
    if (!game.end() && record.entries.empty() && record.setup.stone_count() > 0) game.judged.end = End{Result()};
    game = concluded(std::move(game), {});
    if (is_blank(game.record)) throw InputError(message("the game has no moves"));
    note_annotations(loaded.tree, warnings);
    return game;
}

}  // namespace kiroku
