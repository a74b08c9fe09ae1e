#include "engine/rules/handicap.hpp"

#include <cassert>
#include <map>

#include "engine/pattern.hpp"
#include "engine/text.hpp"
#include "engine/typed.hpp"

namespace kiroku {
namespace {

/// A gap worth nine stones on 19x19 is worth four on 13x13 and two on 9x9.
int stones_for(int gap, int size) {
    int stones_for_nine = 2;
    if (size >= 13) stones_for_nine = 4;
    if (size >= 19) stones_for_nine = 9;
    return std::clamp((gap * stones_for_nine + 4) / 9, 1, size >= 13 ? largest_handicap : 5);
}

/// "12", "十二", or "初" for the first dan. 0 if it is no number.
int rank_number(const std::string& text) {
    static const std::map<std::string, int> digits{{"", 0},   {"一", 1}, {"二", 2}, {"三", 3}, {"四", 4},
                                                   {"五", 5}, {"六", 6}, {"七", 7}, {"八", 8}, {"九", 9}};
    if (text == "初" || text == "초") return 1;
    const auto parts = first_match("^(?:(二|三|)(十))?(一|二|三|四|五|六|七|八|九|)$", text);
    if (parts.empty()) return typed_whole(text).value_or(0);
    return (parts[2].empty() ? 0 : 10 * std::max(digits.at(parts[1]), 1)) + digits.at(parts[3]);
}

}  // namespace

std::optional<Rank> parse_rank(std::string_view text) {
    const auto parts =
        first_match(R"(^(?:(プロ|프로|职业|職業)|アマ|아마|业余|業餘)? ?)"
                    R"((\d{1,9}|初|초|(?:一|二|三|四|五|六|七|八|九|十){1,3}))"
                    R"((?:\.|er|e|ème|o|\.o|st|nd|rd|th)?[ -]?(?:(k|ky(?:u|ū|û)|級|级|급)|(d|dan|段|단)|p|pro)$)",
                    evened(text));
    const int number = parts.empty() ? 0 : rank_number(parts[2]);
    if (number < 1) return std::nullopt;
    // 初級 is a beginner, and no rank.
    if (!parts[3].empty()) {
        return number <= 35 && parts[2] != "初" && parts[2] != "초" ? std::optional(Rank{1 - number}) : std::nullopt;
    }
    if (number > 9) return std::nullopt;
    return parts[1].empty() && !parts[4].empty() ? Rank{number} : Rank{7 + (number - 1) / 3};
}

Pairing pair_players(std::optional<Rank> first, std::optional<Rank> second, int size, Dice& dice) {
    if (!first || !second || first == second) return {dice.chance(0.5F), true, 0};
    const int handicap = stones_for(std::abs(first->steps - second->steps), size);
    return {first < second, false, handicap};
}

double default_komi(const Rules& rules, int handicap) {
    return handicap > 0 ? rules.handicap_komi : rules.even_komi;
}

int compensation(const Rules& rules, int handicap) {
    if (handicap < 2 || rules.compensation == Compensation::none) return 0;
    return rules.compensation == Compensation::n_points ? handicap : handicap - 1;
}

Points handicap_points(int size, int stones) {
    assert(stones <= largest_handicap);
    if (stones < 2 || size < 7) return {};
    const int low = size < 13 ? 2 : 3;
    const int middle = size / 2;
    const int high = size - 1 - low;
    Points points{{high, low},    {low, high},   {high, high},  {low, low},
                  {high, middle}, {low, middle}, {middle, low}, {middle, high}};
    const bool with_centre = stones >= 5 && stones % 2 == 1;
    points.resize(with_centre ? stones - 1 : stones);
    if (with_centre) points.push_back({middle, middle});
    return points;
}

bool is_handicap_point(Point point, int size) {
    return contains(handicap_points(size, largest_handicap), point);
}

bool black_is_on_handicap_points(const Board& board) {
    return std::ranges::all_of(board.stones(Colour::black),
                               [&](Point stone) { return is_handicap_point(stone, board.size()); });
}

Points star_points(int size) {
    return handicap_points(size, size >= 19 ? 9 : 5);
}

}  // namespace kiroku
