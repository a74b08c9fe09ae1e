#include "engine/record/result.hpp"

#include <cmath>

#include "engine/text.hpp"

namespace kiroku {
namespace {

constexpr double narrowest_margin = 1e-6;  ///< A smaller one would be written as 0.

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
        case Result::Kind::draw: return "0";
        case Result::Kind::no_result: return "Void";
        case Result::Kind::unknown: break;
    }
    return "?";
}

std::optional<Result> parse_result(std::string_view text) {
    using Kind = Result::Kind;
    constexpr double widest_margin = 10'000;
    const std::string said = lower_case(trimmed(text));
    const Colour winner = said.starts_with('w') ? Colour::white : Colour::black;
    const double margin = leading_number(said.substr(std::min<std::size_t>(2, said.size()))).value_or(0);
    for (const Result result : {Result{Kind::resignation, winner}, Result{Kind::time, winner}, Result{Kind::draw},
                                Result{Kind::no_result}, Result{Kind::unknown}}) {
        if (lower_case(notation(result)) == said) return result;
    }
    const bool on_points = (said.starts_with("b+") || said.starts_with("w+")) && margin >= narrowest_margin &&
                           margin <= widest_margin && said.find_first_not_of("0123456789.,", 2) == std::string::npos;
    return on_points ? std::optional(Result{Kind::points, winner, margin}) : std::nullopt;
}

Phrase in_words(const Result& result) {
    const MessageId winner = title(result.winner);
    switch (result.kind) {
        case Result::Kind::points: return say::wins_by(winner, number_text(result.margin));
        case Result::Kind::first_capture: return say::captured_first(winner);
        case Result::Kind::resignation: return say::wins_by_resignation(winner);
        case Result::Kind::time: return say::wins_on_time(winner);
        case Result::Kind::draw: return say::a_draw;
        case Result::Kind::no_result: return say::no_result;
        case Result::Kind::unknown: break;
    }
    return say::result_unknown;
}

}  // namespace kiroku
