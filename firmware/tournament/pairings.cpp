#include "firmware/tournament/pairings.hpp"

#include <set>
#include <unordered_map>

#include <fmt/format.h>

#include "engine/pattern.hpp"
#include "engine/rules/handicap.hpp"
#include "engine/typed.hpp"
#include "firmware/hall/table_name.hpp"
#include "firmware/store/names.hpp"

namespace kiroku {
namespace {

/// Short enough for a message.
std::string cited(const std::string& text) {
    constexpr std::size_t longest = 40;
    return '"' + self_contained(text.substr(0, longest)) + (text.size() > longest ? "…\"" : "\"");
}

/// Folding is slow, and a sheet asks for the same names again and again.
std::string folded_once(const std::string& name) {
    thread_local std::unordered_map<std::string, std::string> known;
    if (known.size() > 2 * most_fixtures) known.clear();
    const auto [found, is_new] = known.try_emplace(name);
    if (is_new) found->second = folded_name(name);
    return found->second;
}

}  // namespace

std::optional<Decision> decision_of(const std::optional<Result>& result) {
    if (!result || result->kind == Result::Kind::unknown || result->kind == Result::Kind::no_result) {
        return std::nullopt;
    }
    if (result->kind == Result::Kind::draw) return Decision::draw;
    const bool is_black = result->winner == Colour::black;
    if (result->kind == Result::Kind::forfeit) {
        return is_black ? Decision::black_by_forfeit : Decision::white_by_forfeit;
    }
    return is_black ? Decision::black : Decision::white;
}

std::optional<Decision> parse_decision(const std::string& typed) {
    const std::string said = evened(typed);
    if (const auto winner = first_match(R"(^(b|w)(?:lack|hite)?(?: wins| won| ?\+)?$)", said); !winner.empty()) {
        return winner[1] == "b" ? Decision::black : Decision::white;
    }
    const auto named = value_named(replaced(said, " ", "-"), Decision::both_lose);
    return named ? named : decision_of(parse_result(said));
}

std::string Fixture::key() const {
    return fmt::format("{}\n{}\n{}", round, folded_once(names.black), folded_once(names.white));
}

void check_fixtures(std::vector<Fixture>& fixtures, Warnings& warnings) {
    if (fixtures.empty()) throw InputError(message("it has no games; pair a round first"));
    if (fixtures.size() > most_fixtures) throw InputError(fmt::format("it has over {} games", most_fixtures));
    std::ranges::stable_sort(fixtures, {}, [](const Fixture& fixture) {
        return std::tuple(fixture.round, fixture.table.size(), std::string_view(fixture.table));
    });
    std::set<std::pair<int, std::string>> tables;
    std::set<std::pair<int, std::string>> players;
    std::set<std::string> keys;
    for (const Fixture& fixture : fixtures) {
        const auto& [black, white] = fixture.names;
        if (!tables.emplace(fixture.round, evened(fixture.table)).second) {
            throw InputError(message("round {} has two games at table {}")(fixture.round, fixture.table));
        }
        if (!keys.insert(fixture.key()).second) {
            throw InputError(message("round {} has {} against {} twice")(fixture.round, black, white));
        }
        for (const std::string& name : {black, white}) {
            if (players.emplace(fixture.round, evened(name)).second) continue;
            warnings.add(fmt::format("{} is paired twice in round {}", name, fixture.round));
        }
    }
}

int typed_round(const std::string& typed) {
    const auto parts = first_match(R"(^(?:round|r)? ?([\d.,]+)$)", evened(typed));
    const int round = parts.empty() ? 0 : typed_whole(parts[1]).value_or(0);
    if (round >= 1 && round <= last_round) return round;
    throw InputError(message("the round {} must be a number from 1 to {}")(cited(typed), last_round));
}

std::string typed_table(const std::string& typed) {
    const auto parts = first_match(R"(^(?:table|board|#)? ?0*(\d{1,9})(?:[.,]0*)?$)", evened(typed));
    return parts.empty() ? checked_table_name(typed_name(typed)) : parts[1];
}

std::string typed_name(const std::string& typed) {
    std::string name = replaced(replaced(printable(typed), "\n", " "), "\u00a0", " ");
    name.erase(std::unique(name.begin(), name.end(), [](char a, char b) { return a == ' ' && b == ' '; }), name.end());
    return changed(Terms(), {{"black", name}}).names.black;
}

void take_typed(Settings& terms, const std::string& key, const std::string& typed) {
    if (trimmed(typed).empty()) return;
    naming(fmt::format("the {} {}", key, cited(typed)), [&] {
        const Setting& setting = setting_named(key);
        const auto value = typed_value(setting, typed);
        if (!value) throw InputError("it must be " + english(form_of(setting)));
        terms[key] = setting.get(changed(Choices(), {{key, *value}}));
    });
}

void take_rank(Fixture& fixture, Colour colour, const std::string& typed, Warnings& warnings) {
    if (parse_rank(typed)) {
        const std::string rank = replaced(replaced(replaced(evened(typed), " ", ""), "kyu", "k"), "dan", "d");
        fixture.terms[colour == Colour::black ? "black_rank" : "white_rank"] = rank;
    } else if (!trimmed(typed).empty()) {
        warnings.add(fmt::format("the rank {} of {} is not like 12k or 3d, and is left out", cited(typed),
                                 fixture.names[colour]));
    }
}

}  // namespace kiroku
