#include "engine/sgf/writer.hpp"

#include <cmath>
#include <span>

#include <fmt/format.h>

#include "engine/rules/names.hpp"
#include "engine/sgf/problems.hpp"
#include "engine/text.hpp"

namespace kiroku::sgf {
namespace {

std::string property_if_set(std::string_view name, std::string_view value) {
    return value.empty() ? "" : property(name, value);
}

std::string point_list(std::string_view name, const Points& points) {
    std::string text(points.empty() ? "" : name);
    for (const Point point : points) text += property("", letters(point));
    return text;
}

/// In the shapes that OGS reads.
std::string overtime(const TimeControl& control) {
    const std::string period = number_text(control.period.count());
    switch (control.kind) {
        case TimeControl::Kind::byo_yomi: return fmt::format("{}x{} byo-yomi", control.count, period);
        case TimeControl::Kind::canadian: return fmt::format("{}/{} Canadian", control.count, period);
        case TimeControl::Kind::fischer: return period + " Fischer";
        default: return "";
    }
}

/// `RE` has no word for such a win, and says that the other resigned.
std::string first_capture(const Record& record) {
    const int stones = record.terms.captures_to_win;
    std::string text = fmt::format("First capture: the first to capture {} wins.", counted(stones, "stone"));
    if (is_won_by_capture(record)) text += ' ' + english(in_words(record.result.value_or(Result()))) + '.';
    return property("GC", text) + property("KIROKUCAPTURES", std::to_string(stones));
}

std::string root_node(const Record& record, std::string_view date) {
    const Terms& terms = record.terms;
    std::string text = ';' + preamble(terms, record.setup.size()) + property_if_set("DT", date);
    text += property_if_set("EV", terms.event) + property_if_set("RO", terms.round);
    if (terms.time.kind != TimeControl::Kind::none) {
        text += property("TM", number_text(terms.time.main_time.count())) + property_if_set("OT", overtime(terms.time));
    }

    if (record.lacks_variations) {
        text += property("C", fmt::format("Variations after the first {} were not kept.", most_variations));
    } else {
        text += property_if_set("C", record.task);
    }
    if (terms.first_capture) text += first_capture(record);
    if (record.result) text += property("RE", notation(*record.result));
    for (const Colour colour : both_colours) {
        const std::string side(letter(colour));
        text += property_if_set(side + "R", terms.ranks[colour]);
        text += point_list("A" + side, record.setup.stones(colour));
        if (const int extra = record.extra_prisoners[colour]; extra != 0) {
            text += property("KIROKUPRISONERS" + side, std::to_string(extra));
        }
    }
    const Colour first =
        record.entries.empty() ? replay(record).turn().value_or(Colour::black) : record.entries[0].move.colour;
    return first == Colour::white ? text + "PL[W]" : text;
}

std::string time_left(Colour colour, TimeLeft left) {
    const std::string side(letter(colour));
    const std::string time = property(side + "L", number_text(std::round(left.time.count() * 10) / 10));
    return left.count > 0 ? time + property("O" + side, std::to_string(left.count)) : time;
}

/// Writes lines that agree before `depth` as one tree. The first line is the record's own if `main` is set.
class TreeWriter {
public:
    explicit TreeWriter(const Record& record) : record_(record) {}

    // NOLINTNEXTLINE(misc-no-recursion): as deep as variations branch from each other.
    [[nodiscard]] std::string write(std::vector<const Moves*> lines, std::size_t depth, bool main) const {
        std::string text;
        for (;; ++depth) {
            auto branches = split(lines, depth);
            const bool main_ends = main && depth == record_.entries.size();
            if (main_ends) {
                text += point_list("TB", record_.territory.black) + point_list("TW", record_.territory.white);
            }
            if (branches.empty()) return text;
            if (branches.size() == 1 && !main_ends) {
                lines = std::move(branches.front());
                text += node(*lines.front(), depth, main);
                continue;
            }
            // An empty first branch keeps moves tried after the end out of the game as played.
            if (main_ends) text += "\n(;C[The game ends here.])";
            main = main && !main_ends;
            for (const auto& branch : branches) {
                text += "\n(" + node(*branch.front(), depth, main) + write(branch, depth + 1, main) + ')';
                main = false;
            }
            return text;
        }
    }

private:
    /// The lines that go on past `depth`, grouped by their next move.
    static std::vector<std::vector<const Moves*>> split(std::span<const Moves* const> lines, std::size_t depth) {
        std::vector<std::vector<const Moves*>> branches;
        for (const Moves* line : lines) {
            if (line->size() <= depth) continue;
            const auto same =
                std::ranges::find(branches, (*line)[depth], [&](const auto& branch) { return (*branch[0])[depth]; });
            (same == branches.end() ? branches.emplace_back() : *same).push_back(line);
        }
        return branches;
    }

    [[nodiscard]] std::string node(const Moves& line, std::size_t depth, bool main) const {
        const Move move = line[depth];
        std::string text = depth % 12 == 0 ? "\n;" : ";";
        text += property(letter(move.colour), move.point ? letters(*move.point) : "");
        const auto ends_here = [&](const Moves& solution) {
            return std::ranges::equal(solution, std::span(line).first(depth + 1));
        };
        const std::string mark(std::ranges::any_of(record_.solutions, ends_here) ? right_mark : "");
        if (!main) return text + property_if_set("C", mark);
        const Entry& entry = record_.entries[depth];
        if (entry.time_left) text += time_left(move.colour, *entry.time_left);
        return text + property_if_set("C", trimmed(in_words(entry.remarks) + ' ' + mark));
    }

    const Record& record_;
};

}  // namespace

std::string property(std::string_view name, std::string_view value) {
    std::string text = std::string(name) + '[';
    for (const char c : value) {
        if (c == ']' || c == '\\') text += '\\';
        text += c;
    }
    return text + ']';
}

std::string preamble(const Terms& terms, int size, std::string_view rules_name) {
    if (rules_name.empty()) rules_name = terms.rules.sgf_name;
    std::string text = "FF[4]GM[1]CA[UTF-8]AP[Kiroku:" KIROKU_VERSION "]";
    text += property("SZ", std::to_string(size)) + property("KM", number_text(komi(terms)));
    text += property("RU", rules_name);
    if (rules::described_by(rules_name).rules != terms.rules) text += property("KIROKURULES", terms.rules.id);
    if (terms.handicap >= 2) text += property("HA", std::to_string(terms.handicap));
    return text + property_if_set("PB", terms.names.black) + property_if_set("PW", terms.names.white);
}

std::string write(const Record& record, std::string_view date) {
    const Moves played = record.moves();
    std::vector<const Moves*> lines{&played};
    for (const Moves& variation : record.variations) lines.push_back(&variation);
    return '(' + root_node(record, date) + TreeWriter(record).write(lines, 0, true) + ")\n";
}

}  // namespace kiroku::sgf
