#include "engine/referee/settings.hpp"

#include <cmath>
#include <utility>

#include "engine/counting/count.hpp"
#include "engine/errors.hpp"
#include "engine/rules/handicap.hpp"
#include "engine/sgf/encoding.hpp"
#include "engine/text.hpp"

namespace kiroku {
namespace {

std::string checked_name(const std::string& text) {
    std::string name(trimmed(sgf::to_utf8(text.substr(0, 2 * longest_name))));
    if (std::max(text.size(), name.size()) > longest_name) {
        throw InputError("a name may have at most " + std::to_string(longest_name) + " bytes");
    }
    std::ranges::replace_if(
        name, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return std::string(trimmed(name));
}

int in_range(std::optional<int> value, int otherwise, const char* what, int lowest, int highest) {
    if (!value || (*value >= lowest && *value <= highest)) return value.value_or(otherwise);
    throw InputError(std::string(what) + " must be from " + std::to_string(lowest) + " to " + std::to_string(highest));
}

}  // namespace

Terms amended(Terms terms, const command::Settings& settings) {
    if (settings.komi && !(std::abs(*settings.komi) <= largest_komi)) {
        throw InputError("komi must be from -" + number_text(largest_komi) + " to " + number_text(largest_komi));
    }
    terms.rules = settings.rules.value_or(terms.rules);
    terms.handicap = in_range(settings.handicap, terms.handicap, "the handicap", 0, largest_handicap);
    terms.level = in_range(settings.level, terms.level, "the level", 1, highest_level);
    terms.black_seat = in_range(settings.black_seat, terms.black_seat, "Black's seat", 0, 3);
    terms.time = settings.time.value_or(terms.time);
    terms.opponent = settings.opponent.value_or(terms.opponent);
    if (settings.event) terms.event = checked_name(*settings.event);
    if (settings.round) terms.round = checked_name(*settings.round);
    terms.first_capture = settings.first_capture.value_or(terms.first_capture);
    if (settings.komi) terms.komi = settings.komi;
    for (const Colour colour : both_colours) {
        if (const auto& name = settings.names[colour]) terms.names[colour] = checked_name(*name);
        if (const auto& rank = settings.ranks[colour]) {
            if (!rank->empty() && !parse_rank(*rank)) throw InputError("a rank looks like 12k, 3d or 1p");
            terms.ranks[colour] = checked_name(*rank);
        }
    }
    return terms;
}

Preferences amended(Preferences preferences, const command::Settings& settings) {
    return {settings.mode.value_or(preferences.mode), settings.estimate.value_or(preferences.estimate),
            in_range(settings.seat, preferences.seat, "the seat", 0, 3), settings.sound.value_or(preferences.sound)};
}

Record amended(Record record, const command::Settings& settings) {
    const Terms before = std::exchange(record.terms, amended(record.terms, settings));
    const Terms& after = record.terms;
    const bool counts_the_same =
        after.rules == before.rules && komi(after) == komi(before) && after.handicap == before.handicap;
    return counts_the_same ? record : recounted(record);
}

bool changes_club_settings(const command::Settings& settings, const Terms& terms, const Preferences& preferences) {
    const Terms after = amended(terms, settings);
    const Preferences then = amended(preferences, settings);
    return after.rules != terms.rules || (settings.komi && *settings.komi != komi(terms)) || after.time != terms.time ||
           after.opponent != terms.opponent || after.first_capture != terms.first_capture ||
           after.event != terms.event || then.mode != preferences.mode || then.estimate != preferences.estimate;
}

Terms for_next_pair(const Terms& last, const Terms& club) {
    return {.rules = last.rules,
            .komi = last.handicap == 0 ? last.komi : club.komi,
            .time = last.time,
            .level = last.level,
            .event = last.event,
            .black_seat = last.black_seat};
}

}  // namespace kiroku
