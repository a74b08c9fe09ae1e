// The table of settings.

#include <cmath>

#include <fmt/format.h>

#include "engine/encoding.hpp"
#include "engine/rules/handicap.hpp"
#include "engine/rules/names.hpp"
#include "engine/settings/settings.hpp"
#include "engine/text.hpp"
#include "engine/typed.hpp"

namespace kiroku {
namespace {

using Offers = std::vector<Setting::Offer>;
using Scope = Setting::Scope;
using Option = Setting::Option;

constexpr std::size_t longest_name = 200;  ///< In bytes.
constexpr double largest_komi = 1000;

std::string checked_name(const std::string& text) {
    if (text.size() > longest_name) throw InputError(message("a name may have at most {} bytes")(longest_name));
    std::string name = text;
    std::ranges::replace_if(
        name, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    if (!is_utf8(name)) throw InputError("a name must be UTF-8");
    return std::string(trimmed(name));
}

std::string checked_rank(const std::string& text) {
    if (!text.empty() && !parse_rank(text)) throw InputError(message("a rank looks like 12k, 3d or 1p"));
    return checked_name(text);
}

double checked_komi(double points) {
    if (std::abs(points) <= largest_komi) return points;
    throw InputError(message("komi must be from -{0} to {0}")(largest_komi));
}

template <typename T>
T known(std::optional<T> value, const std::string& otherwise) {
    if (!value) throw InputError(otherwise);
    return *value;
}

/// Completes a setting with how its value, of type `T`, is read and written.
template <typename T>
Setting bound(Setting setting, std::function<T(const Choices&)> get, std::function<void(Choices&, const T&)> set) {
    setting.kind = static_cast<Setting::Kind>(SettingValue(T()).index());
    setting.get = std::move(get);
    setting.set = [set = std::move(set)](Choices& choices, const SettingValue& value) {
        set(choices, std::get<T>(value));
    };
    return setting;
}

// In these, `field` finds the setting's place in the choices.

template <typename Field>
Setting flag(Setting setting, Field field) {
    setting.offers = {{false, say::off}, {true, say::on}};
    return bound<bool>(std::move(setting), field, [field](Choices& choices, bool value) { field(choices) = value; });
}

template <typename Field>
Setting words(Setting setting, Field field, std::string (*checked)(const std::string&) = checked_name) {
    return bound<std::string>(std::move(setting), field,
                              [=](Choices& choices, const std::string& text) { field(choices) = checked(text); });
}

/// It takes the numbers that it offers.
template <typename Field>
Setting whole(Setting setting, Field field, const char* what) {
    const int lowest = std::get<int>(setting.offers.front().value);
    const int highest = std::get<int>(setting.offers.back().value);
    return bound<int>(std::move(setting), field, [=](Choices& choices, int value) {
        if (value < lowest || value > highest) {
            throw InputError(fmt::format("{} must be from {} to {}", what, lowest, highest));
        }
        field(choices) = value;
    });
}

Offers rule_sets() {
    Offers offers;
    for (const Rules& set : rules::all) offers.push_back({std::string(set.id), set.title});
    return offers;
}

Offers komis() {
    Offers offers;
    for (int halves = -60; halves <= 60; ++halves) {
        offers.push_back({halves / 2.0, verbatim(halves / 2.0)});
    }
    return offers;
}

Offers handicaps() {
    Offers offers{{0, say::no_handicap}, {1, say::no_komi}};
    for (int stones = 2; stones <= largest_handicap; ++stones) offers.push_back({stones, say::stones(stones)});
    return offers;
}

Offers clocks() {
    Offers offers{{"none", say::off}};
    for (const char* text : {"10m", "30m", "10m+3x20s", "30m+5x30s", "30m+15/5m", "5m+10s", "20m+10s"}) {
        offers.push_back({text, verbatim(text)});
    }
    return offers;
}

Offers levels() {
    Offers offers{{gentle_level, say::gentle}};
    for (int level = 1; level <= highest_level; ++level) offers.push_back({level, verbatim(level)});
    return offers;
}

Offers language_offers() {
    Offers offers;
    for (const auto& [tag, name, runs_downwards] : languages) {
        offers.push_back({std::string(tag), verbatim(std::string(name))});
    }
    return offers;
}

std::vector<Setting> of_the_record() {
    return {
        words(
            {.key = "black", .label = say::blacks_name, .option = Option::about_a_game, .help = "Black's name"},
            [](auto& all) -> auto& { return all.terms.names.black; }),
        words(
            {.key = "black_rank", .label = say::blacks_rank, .example = "12k"},
            [](auto& all) -> auto& { return all.terms.ranks.black; }, checked_rank),
        words(
            {.key = "white", .label = say::whites_name, .option = Option::about_a_game, .help = "White's name"},
            [](auto& all) -> auto& { return all.terms.names.white; }),
        words(
            {.key = "white_rank", .label = say::whites_rank, .example = "3d"},
            [](auto& all) -> auto& { return all.terms.ranks.white; }, checked_rank),
        words(
            {.key = "event", .label = say::event, .is_lockable = true, .is_carried_over = true, .section = "game"},
            [](auto& all) -> auto& { return all.terms.event; }),
        words(
            {.key = "round", .label = say::round}, [](auto& all) -> auto& { return all.terms.round; }),
        bound<std::string>(
            {.key = "rules",
             .label = say::rules,
             .offers = rule_sets(),
             .is_lockable = true,
             .is_carried_over = true,
             .is_on_display = true,
             .section = "game",
             .option = Option::about_a_game,
             .help = rules::ids()},
            [](const Choices& all) { return std::string(all.terms.rules.id); },
            [](Choices& all, const std::string& id) {
                all.terms.rules = known(rules::named(id), fmt::format("{} is not one of {}", id, rules::ids()));
            }),
        bound<double>(
            {.key = "komi",
             .label = say::komi,
             .offers = komis(),
             .takes_others = true,
             .example = "6.5",
             .is_lockable = true,
             .is_on_display = true,
             .section = "game",
             .option = Option::about_a_game,
             .help = "White's extra points; by default they follow the rules and handicap"},
            [](const Choices& all) { return komi(all.terms); },
            [](Choices& all, double points) { all.terms.komi = checked_komi(points); }),
        whole(
            {.key = "black_seat",
             .label = say::blacks_side,
             .offers = {{0, say::bottom}, {1, say::right}, {2, say::top}, {3, say::left}},
             .is_carried_over = true},
            [](auto& all) -> auto& { return all.terms.black_seat; }, "Black's seat"),
    };
}

std::vector<Setting> of_play() {
    return {
        whole(
            {.key = "handicap",
             .label = say::handicap,
             .scope = Scope::play,
             .offers = handicaps(),
             .takes_others = true,
             .is_on_display = true,
             .option = Option::about_a_game,
             .help = "Black's handicap stones"},
            [](auto& all) -> auto& { return all.terms.handicap; }, "the handicap"),
        bound<std::string>(
            {.key = "time",
             .label = say::clock,
             .scope = Scope::play,
             .offers = clocks(),
             .takes_others = true,
             .example = "30m+5x30s",
             .is_lockable = true,
             .is_carried_over = true,
             .is_on_display = true,
             .section = "game",
             .option = Option::watching_a_game,
             .help = "A clock: 30m, 30m+5x30s (byo-yomi), 30m+15/5m (Canadian) or 20m+10s (Fischer)"},
            [](const Choices& all) { return notation(all.terms.time); },
            [](Choices& all, const std::string& text) { all.terms.time = parse_time_control(text); }),
        bound<std::string>(
            {.key = "opponent",
             .label = say::program,
             .scope = Scope::play,
             .offers = {{"", say::off}, {"W", say::plays(say::white)}, {"B", say::plays(say::black)}},
             .is_lockable = true,
             .is_on_display = true},
            [](const Choices& all) { return std::string(all.terms.opponent ? letter(*all.terms.opponent) : ""); },
            [](Choices& all, const std::string& side) {
                all.terms.opponent =
                    side.empty() ? Stone() : known(colour_lettered(side), "the opponent must be B or W");
            }),
        whole(
            {.key = "level",
             .label = say::level,
             .scope = Scope::play,
             .offers = levels(),
             .is_carried_over = true,
             .is_on_display = true,
             .section = "program"},
            [](auto& all) -> auto& { return all.terms.level; }, "the level"),
        flag(
            {.key = "first_capture",
             .label = say::first_capture,
             .scope = Scope::play,
             .is_lockable = true,
             .is_on_display = true},
            [](auto& all) -> auto& { return all.terms.first_capture; }),
        whole(
            {.key = "captures",
             .label = say::captures_to_win,
             .scope = Scope::play,
             .offers = {{1, say::stones(1)}, {3, say::stones(3)}, {5, say::stones(5)}},
             .is_lockable = true,
             .is_on_display = true},
            [](auto& all) -> auto& { return all.terms.captures_to_win; }, "the stones to capture"),
    };
}

std::vector<Setting> of_the_table() {
    return {
        bound<std::string>(
            {.key = "mode",
             .label = say::mode,
             .scope = Scope::table,
             .offers = {{"club", say::club}, {"teaching", say::teaching}, {"record-only", say::record_only}},
             .is_lockable = true,
             .is_on_display = true,
             .section = "table",
             .option = Option::watching_a_game,
             .help = "club, teaching or record-only"},
            [](const Choices& all) { return std::string(name(all.preferences.mode)); },
            [](Choices& all, const std::string& text) {
                all.preferences.mode = known(value_named(evened(text), Mode::record_only),
                                             text + " is not one of club, teaching, record-only");
            }),
        flag(
            {.key = "estimate",
             .label = say::estimate,
             .scope = Scope::table,
             .is_lockable = true,
             .is_on_display = true,
             .section = "table"},
            [](auto& all) -> auto& { return all.preferences.estimate; }),
        whole(
            {.key = "seat",
             .label = say::seat,
             .scope = Scope::table,
             .offers = {{0, say::as_camera}, {1, say::turned_right}, {2, say::upside_down}, {3, say::turned_left}},
             .is_on_display = true,
             .section = "table"},
            [](auto& all) -> auto& { return all.preferences.seat; }, "the seat"),
        flag(
            {.key = "sound", .label = say::sound, .scope = Scope::table, .is_on_display = true, .section = "table"},
            [](auto& all) -> auto& { return all.preferences.sound; }),
        flag(
            {.key = "tick", .label = say::tick, .scope = Scope::table, .is_on_display = true, .section = "table"},
            [](auto& all) -> auto& { return all.preferences.tick; }),
        bound<std::string>(
            {.key = "language",
             .label = say::language,
             .scope = Scope::table,
             .offers = language_offers(),
             .is_on_display = true,
             .section = "table"},
            [](const Choices& all) { return std::string(all.preferences.language.tag); },
            [](Choices& all, const std::string& tag) { all.preferences.language = language_named(tag); }),
    };
}

}  // namespace

const std::vector<Setting>& all_settings() {
    static const std::vector<Setting> table = [] {
        std::vector<Setting> all;
        for (const auto& part : {of_the_record(), of_play(), of_the_table()}) {
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }();
    return table;
}

}  // namespace kiroku
