#include "engine/record/result.hpp"

#include <cmath>
#include <map>

#include "engine/pattern.hpp"
#include "engine/text.hpp"
#include "engine/typed.hpp"

namespace kiroku {
namespace {

constexpr double narrowest_margin = 1e-6;  ///< A smaller one would be written as 0.
constexpr double widest_margin = 10'000;

std::optional<double> margin_in(std::string_view text) {
    const double margin = typed_points(text).value_or(0);
    return margin >= narrowest_margin && margin <= widest_margin ? std::optional(margin) : std::nullopt;
}

}  // namespace

Result Result::from_lead(double black_lead) {
    if (std::abs(black_lead) < narrowest_margin) return {Kind::draw};
    return {Kind::points, black_lead > 0 ? Colour::black : Colour::white, std::abs(black_lead)};
}

std::string notation(const Result& result) {
    const std::string winner(letter(result.winner));
    switch (result.kind) {
        case Result::Kind::points: return winner + "+" + number_text(result.margin);
        // SGF has no word for a first capture, and importers refuse a bare "B+".
        case Result::Kind::first_capture:
        case Result::Kind::resignation: return winner + "+R";
        case Result::Kind::time: return winner + "+T";
        case Result::Kind::forfeit: return winner + "+F";
        case Result::Kind::draw: return "0";
        case Result::Kind::no_result: return "Void";
        case Result::Kind::unknown: break;
    }
    return "?";
}

std::optional<Result> parse_result(std::string_view text) {
    using Kind = Result::Kind;
    static const std::map<std::string_view, Kind> without_winner{
        {"0", Kind::draw},         {"draw", Kind::draw},           {"tie", Kind::draw}, {"jigo", Kind::draw},
        {"void", Kind::no_result}, {"no result", Kind::no_result}, {"?", Kind::unknown}};
    static const std::map<std::string_view, Kind> ways_to_win{{"r", Kind::resignation},
                                                              {"res", Kind::resignation},
                                                              {"resign", Kind::resignation},
                                                              {"resignation", Kind::resignation},
                                                              {"t", Kind::time},
                                                              {"time", Kind::time},
                                                              {"f", Kind::forfeit},
                                                              {"forfeit", Kind::forfeit}};
    const std::string said = evened(text);
    if (without_winner.contains(said)) return Result{without_winner.at(said)};

    if (const auto lost = first_match("^(b|black|w|white) (?:resign(?:s|ed)|(?:loses|lost) on (time))$", said);
        !lost.empty()) {
        return Result{lost[2].empty() ? Kind::resignation : Kind::time,
                      said.starts_with('b') ? Colour::white : Colour::black};
    }
    const auto parts = first_match(R"(^(b|black|w|white)(?: ?\+ ?| (?:wins |won )?by | (?:wins|won) on )(.+)$)", said);
    if (parts.empty()) return std::nullopt;
    const Colour winner = said.starts_with('b') ? Colour::black : Colour::white;
    const std::string& how = parts[2];
    if (ways_to_win.contains(how)) return Result{ways_to_win.at(how), winner};
    const std::optional<double> margin = margin_in(how);
    return margin ? std::optional(Result{Kind::points, winner, *margin}) : std::nullopt;
}

Phrase in_words(const Result& result) {
    const MessageId winner = title(result.winner);
    switch (result.kind) {
        case Result::Kind::points: return say::wins_by(winner, result.margin);
        case Result::Kind::first_capture: return say::captured_first(winner);
        case Result::Kind::resignation: return say::wins_by_resignation(winner);
        case Result::Kind::time: return say::wins_on_time(winner);
        case Result::Kind::forfeit: return say::wins_by_forfeit(winner);
        case Result::Kind::draw: return say::a_draw;
        case Result::Kind::no_result: return say::no_result;
        case Result::Kind::unknown: break;
    }
    return say::result_unknown;
}

}  // namespace kiroku
