#include "engine/record/result.hpp"

#include <cmath>

#include "engine/text.hpp"

namespace kiroku {

Result Result::from_lead(double black_lead) {
    if (black_lead == 0) return {Kind::draw};
    return {Kind::points, black_lead > 0 ? Colour::black : Colour::white, std::abs(black_lead)};
}

std::string notation(const Result& result) {
    const std::string winner(letter(result.winner));
    switch (result.kind) {
        case Result::Kind::points: return winner + "+" + number_text(result.margin);
        // SGF has no word for a first capture, and importers refuse a bare "B+".
        case Result::Kind::first_capture:
        case Result::Kind::resignation: return winner + "+R";
        case Result::Kind::draw: return "0";
        case Result::Kind::no_result: return "Void";
        case Result::Kind::unknown: break;
    }
    return "?";
}

std::string in_words(const Result& result) {
    const std::string winner(name(result.winner));
    switch (result.kind) {
        case Result::Kind::points: return winner + " wins by " + number_text(result.margin);
        case Result::Kind::first_capture: return winner + " captured first";
        case Result::Kind::resignation: return winner + " wins by resignation";
        case Result::Kind::draw: return "A draw";
        case Result::Kind::no_result: return "No result";
        case Result::Kind::unknown: break;
    }
    return "Result unknown";
}

}  // namespace kiroku
