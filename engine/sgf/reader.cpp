#include "engine/sgf/reader.hpp"

#include <fmt/format.h>

#include "engine/pattern.hpp"
#include "engine/rules/names.hpp"
#include "engine/sgf/values.hpp"
#include "engine/text.hpp"
#include "engine/typed.hpp"

namespace kiroku::sgf {
namespace {

/// Another program may have changed `RU` since Kiroku put its own name beside it.
Rules rules_in(const MainLine& line) {
    const Rules stated = rules::described_by(text_of(line, "RU")).rules;
    const std::optional<Rules> own = rules::named(text_of(line, "KIROKURULES"));
    return own && rules::named(own->sgf_name) == stated ? *own : stated;
}

/// From `TM` with `OT` as servers write it, or with Fox's `TC` and `TT`. None if it has another shape.
TimeControl clock_in(const MainLine& line) {
    std::string overtime = text_of(line, "OT");
    if (overtime.empty() && typed_whole(text_of(line, "TC")) > 0) {
        overtime = text_of(line, "TC") + 'x' + text_of(line, "TT");
    }
    const auto parts = first_match(R"(^(?:(\d+[x/]\d+)(?: .*)?|(\d+) fischer|none|)$)", evened(overtime));
    if (parts.empty()) return {};
    const std::string period = parts[1] + parts[2];
    try {
        return parse_time_control(text_of(line, "TM") + 's' + (period.empty() ? "" : '+' + period + 's'));
    } catch (const InputError&) {
        return {};
    }
}

PerColour<int> prisoners_in(const MainLine& line, const Position& last) {
    PerColour<int> taken = last.prisoners();
    for (const Colour colour : both_colours) {
        taken[colour] +=
            static_cast<int>(number_of(line, "KIROKUPRISONERS" + std::string(letter(colour)), -1000, 1000).value_or(0));
    }
    return taken;
}

Position after_setup(const Position& position, const Node& node) {
    Board board = with_setup(position.board(), node);
    return board == position.board() && node.find("PL") == nullptr ? position
                                                                   : position.edited(std::move(board), std::nullopt);
}

}  // namespace

std::string read_text(const Tree& tree, std::string_view name) {
    return text_of(main_line(tree), name);
}

Terms read_terms(const Tree& tree) {
    const MainLine line = main_line(tree);
    Terms terms;
    terms.rules = rules_in(line);
    terms.komi = number_of(line, "KM", -1000, 1000);
    terms.handicap = static_cast<int>(number_of(line, "HA", 0, 360).value_or(0));
    terms.names = {text_of(line, "PB"), text_of(line, "PW")};
    terms.ranks = {text_of(line, "BR"), text_of(line, "WR")};
    terms.time = clock_in(line);
    if (const auto stones = number_of(line, "KIROKUCAPTURES", 1, 5)) {
        terms.first_capture = true;
        terms.captures_to_win = static_cast<int>(*stones);
    }
    terms.event = text_of(line, "EV");
    terms.round = text_of(line, "RO");
    return terms;
}

std::optional<Result> read_result(const Tree& tree, const Terms& terms, const Position& last) {
    const std::optional<Result> written = parse_result(read_text(tree, "RE"));
    const std::optional<Result> win = win_by_capture(terms, last);
    return win && written == Result{Result::Kind::resignation, win->winner} ? win : written;
}

std::map<int, std::string> read_comments(const Tree& tree) {
    std::map<int, std::string> comments;
    int moves = 0;
    for (const Node* node : main_line(tree)) {
        moves += static_cast<int>(std::ranges::count_if(node->properties, is_move));
        for (const Property& property : node->properties) {
            const std::string_view text = trimmed(property.values.front());
            if ((property.name != "C" && property.name != "GC" && property.name != "N") || text.empty()) continue;
            comments[moves].append(comments[moves].empty() ? "" : "\n").append(text);
        }
    }
    return comments;
}

std::optional<PerColour<Points>> read_marks(const Tree& tree, int size) {
    PerColour<Points> marks;
    for (const Node* node : main_line(tree)) {
        for (const Property& property : node->properties) {
            if (is_move(property) && move_in(property, size).point) marks = {};
        }
        if (const Property* black = node->find("TB")) marks.black = points_in(*black, size);
        if (const Property* white = node->find("TW")) marks.white = points_in(*white, size);
    }
    return marks != PerColour<Points>() ? std::optional(marks) : std::nullopt;
}

Replay replay(const Tree& tree, const Terms& terms, std::optional<int> presumed_size) {
    const MainLine line = main_line(tree);
    const int size = board_size(line, presumed_size);
    Position position(terms.rules, Board(size));
    std::vector<IllegalMove> illegal;
    std::map<int, Oddity> oddities;
    std::vector<Position> history{position};
    bool has_white_moved = false;
    for (const Node* node : line) {
        position = after_setup(position, *node);
        if (position.board() != history.back().board()) history.push_back(position);
        for (const Property& property : node->properties) {
            if (!is_move(property)) continue;
            if (position.move_count() == longest_game) {
                throw error_at(property.line, fmt::format("more than {} moves", longest_game));
            }
            const Move move = move_in(property, size);
            has_white_moved = has_white_moved || move.colour == Colour::white;
            const bool is_handicap_stone = !has_white_moved && position.board().stone_count() < terms.handicap &&
                                           position.board().stones(Colour::white).empty();
            if (is_handicap_stone) position = position.edited(position.board(), Colour::black);
            if (const auto reason = violation(position, move)) {
                illegal.push_back({position.move_count() + 1, move, *reason});
            } else if (const auto odd = oddity(position, move, terms.handicap)) {
                oddities[position.move_count() + 1] = *odd;
            }
            position = position.after(move);
            history.push_back(position);
        }
    }
    return {position, prisoners_in(line, position), illegal, history, oddities};
}

}  // namespace kiroku::sgf
