#include "firmware/tournament/tournament.hpp"

#include <set>

#include <fmt/format.h>

#include "engine/glib.hpp"
#include "engine/rules/handicap.hpp"

namespace kiroku {
namespace {

std::string event_in(const Pairings& pairings) {
    return changed(Terms(), pairings.terms).event;
}

}  // namespace

void Tournament::take(const Pairings& read, const std::string& today) {
    if (pairings.fixtures.empty() || (!event_in(read).empty() && event_in(read) != event_in(pairings))) {
        pairings = {};
        date = today;
    }
    for (const auto& [key, value] : read.terms) {
        // The director's word holds until the file says something new.
        if (std::exchange(pairings.terms[key], value) != value) chosen.erase(key);
    }
    if (read.size) pairings.size = read.size;
    std::set<int> replaced_rounds;
    for (const Fixture& fixture : read.fixtures) replaced_rounds.insert(fixture.round);
    std::erase_if(pairings.fixtures, [&](const Fixture& fixture) { return replaced_rounds.contains(fixture.round); });
    pairings.fixtures.insert(pairings.fixtures.end(), read.fixtures.begin(), read.fixtures.end());
    Warnings told_before;
    check_fixtures(pairings.fixtures, told_before);
}

std::string Tournament::event() const {
    return event_in(pairings);
}

std::string Tournament::id_of(const Fixture& fixture) const {
    constexpr std::size_t length = 16;
    const std::string whole = fmt::format("{}\n{}\n{}", uid, event(), fixture.key());
    const GlibText digest(g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole.c_str(), -1));
    return hall + '-' + std::string(digest.get(), length);
}

std::vector<int> Tournament::rounds() const {
    std::vector<int> all;
    for (const Fixture& fixture : pairings.fixtures) {
        if (all.empty() || all.back() != fixture.round) all.push_back(fixture.round);
    }
    return all;
}

Terms Tournament::terms(const Settings& house) const {
    return changed(changed(changed(Terms(), house), pairings.terms), chosen);
}

Terms Tournament::terms_of(const Fixture& fixture, const Settings& house) const {
    Terms agreed = changed(terms(house), fixture.terms);
    agreed.names = fixture.names;
    agreed.round = std::to_string(fixture.round);
    if (agreed.handicap > 0 && !fixture.terms.contains("komi")) agreed.komi.reset();
    return agreed;
}

std::map<std::string, Seating> Tournament::seatings(int round, const Settings& house) const {
    std::map<std::string, Seating> all;
    for (const Fixture& fixture : pairings.fixtures) {
        if (fixture.round != round) continue;
        const Choices choices{terms_of(fixture, house)};
        Seating& seating = all[fixture.table] = {id_of(fixture)};
        for (const char* key : {"black", "white", "black_rank", "white_rank", "event", "round", "rules", "komi",
                                "handicap", "time", "opponent", "first_capture"}) {
            seating.terms[key] = setting_named(key).get(choices);
        }
    }
    return all;
}

}  // namespace kiroku
