#include "engine/referee/settings.hpp"

#include <cmath>

#include "engine/input_error.hpp"
#include "engine/rules/handicap.hpp"
#include "engine/sgf/encoding.hpp"
#include "engine/text.hpp"

namespace kiroku {
namespace {

std::string checked_name(const std::string& text) {
    if (text.size() > longest_name) {
        throw InputError("a name may have at most " + std::to_string(longest_name) + " bytes");
    }
    std::string name(trimmed(sgf::to_utf8(text)));
    std::ranges::replace_if(
        name, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return name;
}

}  // namespace

Terms amended(Terms terms, const command::Settings& settings) {
    if (settings.komi && !(std::abs(*settings.komi) <= largest_komi)) {
        throw InputError("komi must be from -" + number_text(largest_komi) + " to " + number_text(largest_komi));
    }
    if (settings.handicap && (*settings.handicap < 0 || *settings.handicap > largest_handicap)) {
        throw InputError("the handicap must be from 0 to " + std::to_string(largest_handicap));
    }
    terms.rules = settings.rules.value_or(terms.rules);
    terms.handicap = settings.handicap.value_or(terms.handicap);
    terms.first_capture = settings.first_capture.value_or(terms.first_capture);
    if (settings.komi) terms.komi = settings.komi;
    for (const Colour colour : both_colours) {
        if (const auto& name = settings.names[colour]) terms.names[colour] = checked_name(*name);
        if (const auto& rank = settings.ranks[colour]) {
            if (!rank->empty() && !parse_rank(*rank)) throw InputError("a rank looks like 12k, 3d or 1p");
            terms.ranks[colour] = trimmed(*rank);
        }
    }
    return terms;
}

Preferences amended(Preferences preferences, const command::Settings& settings) {
    if (settings.seat && (*settings.seat < 0 || *settings.seat > 3)) {
        throw InputError("the seat must be from 0 to 3 quarter turns");
    }
    return {settings.mode.value_or(preferences.mode), settings.estimate.value_or(preferences.estimate),
            settings.seat.value_or(preferences.seat)};
}

Terms for_next_pair(const Terms& last, const Terms& club) {
    return {.rules = last.rules, .komi = last.handicap == 0 ? last.komi : club.komi};
}

}  // namespace kiroku
