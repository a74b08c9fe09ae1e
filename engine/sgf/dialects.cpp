#include "engine/sgf/dialects.hpp"

#include <cmath>

#include <fmt/format.h>

#include "engine/rules/handicap.hpp"
#include "engine/rules/names.hpp"
#include "engine/sgf/reader.hpp"
#include "engine/sgf/values.hpp"
#include "engine/typed.hpp"

namespace kiroku::sgf {
namespace {

/// Each value of a property on the main line, however often that is given.
std::vector<std::string> all_values(const Tree& tree, std::string_view name) {
    std::vector<std::string> values;
    for (const Node* node : main_line(tree)) {
        for (const Property& property : node->properties) {
            if (property.name == name) values.insert(values.end(), property.values.begin(), property.values.end());
        }
    }
    return values;
}

/// Fox names itself in a second `AP`.
bool is_written_by(const Tree& tree, std::string_view program) {
    return std::ranges::any_of(all_values(tree, "AP"),
                               [&](const std::string& name) { return evened(name).starts_with(program); });
}

void restate(Tree& tree, const std::string& name, std::vector<std::string> values) {
    const Property* old = find(main_line(tree), name);
    const int line = old != nullptr ? old->line : 1;
    remove_property(tree, name);
    tree.front().properties.push_back({name, std::move(values), line});
}

void note_contradictions(const Tree& tree, Warnings& warnings) {
    for (const char* name : {"SZ", "RU", "KM", "HA", "RE", "PB", "PW"}) {
        const std::vector<std::string> values = all_values(tree, name);
        const auto other = std::ranges::find_if(values, [&](const std::string& value) { return value != values[0]; });
        if (other == values.end()) continue;
        warnings.add(
            fmt::format("{0}[{1}] is passed over for the earlier {0}[{2}]", name, excerpt(*other), excerpt(values[0])));
    }
}

void note_crowded_moves(const Tree& tree, Warnings& warnings) {
    for (const Node* node : main_line(tree)) {
        for (const Property& move : node->properties) {
            if (!is_move(move) || move.values.size() == 1) continue;
            return warnings.add(
                fmt::format("line {}: a move has several points, and only the first is played", move.line));
        }
    }
}

void note_unknown_rules(const Tree& tree, Warnings& warnings) {
    const std::string written = read_text(tree, "RU");
    const auto [nearest, is_exact, unfollowed] = rules::described_by(written);
    if (written.empty() || is_exact) return;
    if (!unfollowed.empty()) {
        return warnings.add(fmt::format("RU[{}] is followed, except for \"{}\"", excerpt(written), unfollowed));
    }
    warnings.add(
        message("RU[{}] is not a set of rules that Kiroku knows; {} rules stand in")(excerpt(written), nearest.title),
        ", and --rules gives others");
}

/// Fox writes hundredths, which other programs pass on. In China komi is given in stones, worth two points each.
double komi_in_points(double written, bool is_foxs) {
    const bool in_hundredths = std::fmod(written, 25) == 0 && (is_foxs || std::abs(written) >= 200);
    const double amount = in_hundredths ? written / 100 : written;
    const bool has_quarters = std::fmod(std::abs(amount), 0.5) == 0.25;
    const bool in_stones = std::abs(amount) <= 4 && (has_quarters || (in_hundredths && std::abs(amount) >= 3));
    return in_stones ? 2 * amount : amount;
}

void standardise_komi(Tree& tree, Warnings& warnings) {
    if (read_text(tree, "KM").empty()) return;
    const std::string written = replaced(all_values(tree, "KM").front(), "\n", "");
    const std::optional<double> bare = typed_number(written);
    std::optional<double> points = bare ? komi_in_points(*bare, is_written_by(tree, "foxwq")) : typed_points(written);
    if (!points) points = leading_number(written);
    if (!points) {
        throw error_at(find(main_line(tree), "KM")->line,
                       fmt::format("KM[{}] is not a number like 6.5; --komi gives one", excerpt(written)));
    }
    constexpr double largest_usual = 20;
    if (points != bare || std::abs(*points) > largest_usual) {
        warnings.add(message("KM[{}] is taken for a komi of {} points")(excerpt(written), *points),
                     ", and --komi gives another");
    }
    restate(tree, "KM", {number_text(*points)});
}

/// What is on the board when White first plays a stone.
struct Start {
    Board setup;
    int black_moves = 0;
};

/// Nothing if White has stones from the outset or never plays, or if Black passes first.
std::optional<Start> start_of(const Tree& tree, int size) {
    Start start{Board(size)};
    for (const Node* node : main_line(tree)) {
        start.setup = with_setup(start.setup, *node);
        for (const Property& property : node->properties) {
            if (!is_move(property)) continue;
            const Move move = move_in(property, size);
            if (move == Move::pass(Colour::white)) continue;
            if (!move.point || !start.setup.stones(Colour::white).empty()) return std::nullopt;
            if (move.colour == Colour::white) return start;
            ++start.black_moves;
        }
    }
    return std::nullopt;
}

void place_handicap(Tree& tree, const Points& points, int size, Warnings& warnings) {
    std::vector<std::string> values;
    std::vector<std::string> labels;
    for (const Point point : points) {
        values.push_back(letters(point));
        labels.push_back(label(point, size));
    }
    tree.front().properties.push_back({"AB", values});
    warnings.add(
        fmt::format("HA[{}] comes with no stones; they are taken to be on {}", points.size(), fmt::join(labels, " ")));
}

void standardise_handicap(Tree& tree, const Settled& settled, Warnings& warnings) {
    const int size = board_size(main_line(tree), settled.size);
    const std::optional<Start> start = start_of(tree, size);
    if (!start) return;
    const int stated = read_terms(tree).handicap;
    const int placed = start->setup.stone_count();
    const int shown = placed + start->black_moves;
    if (shown == 0 && stated >= 2 && stated <= largest_handicap && size >= 7) {
        return place_handicap(tree, handicap_points(size, stated), size, warnings);
    }
    const int wanted = settled.handicap.value_or(stated);
    if (wanted >= 2 && shown != wanted) {
        return warnings.add(fmt::format("the handicap is taken to be {}, but Black has {} when White first plays",
                                        wanted, counted(shown, "stone")));
    }
    if (settled.handicap || wanted >= 2 || shown < 2) return;
    if (placed > 0 && (start->black_moves > 0 || !black_is_on_handicap_points(start->setup))) {
        return warnings.add(message("Black's set-up stones are not taken for a handicap"),
                            ", and --handicap gives one");
    }
    restate(tree, "HA", {std::to_string(shown)});
    warnings.add(message("Black's first {} stones are taken for a handicap")(shown), ", and --handicap gives another");
}

}  // namespace

Tree standardised(Tree tree, const Settled& settled, Warnings& warnings) {
    if (settled.komi) remove_property(tree, "KM");
    if (settled.handicap && !leading_number(read_text(tree, "HA"))) remove_property(tree, "HA");
    if (settled.rules) {
        remove_property(tree, "RU");
        remove_property(tree, "KIROKURULES");
    }
    note_contradictions(tree, warnings);
    note_crowded_moves(tree, warnings);
    note_unknown_rules(tree, warnings);
    const bool is_own = is_written_by(tree, "kiroku:");
    if (!is_own) standardise_komi(tree, warnings);
    if (!is_own || settled.handicap) standardise_handicap(tree, settled, warnings);
    return tree;
}

}  // namespace kiroku::sgf
