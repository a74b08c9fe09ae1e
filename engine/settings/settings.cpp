#include "engine/settings/settings.hpp"

#include "engine/text.hpp"
#include "engine/typed.hpp"

namespace kiroku {
namespace {

/// The offer that has this label, such as "Record only", which may be typed with a hyphen or an underscore.
std::optional<SettingValue> offer_labelled(const Setting& setting, const std::string& typed) {
    const auto words = [](std::string_view text) { return replaced(replaced(evened(text), "-", " "), "_", " "); };
    const auto found = std::ranges::find(setting.offers, words(typed),
                                         [&](const Setting::Offer& offer) { return words(english(offer.label)); });
    return found != setting.offers.end() ? std::optional(found->value) : std::nullopt;
}

std::optional<bool> typed_flag(const std::string& typed) {
    const std::string word = evened(typed);
    if (word == "true" || word == "yes") return true;
    return word == "false" || word == "no" ? std::optional(false) : std::nullopt;
}

}  // namespace

const Setting& setting_named(const std::string& key) {
    const auto found = std::ranges::find(all_settings(), key, &Setting::key);
    if (found == all_settings().end()) throw InputError("there is no setting " + key);
    return *found;
}

std::optional<SettingValue> typed_value(const Setting& setting, const std::string& typed) {
    using Kind = Setting::Kind;
    if (setting.kind == Kind::number) return typed_points(typed);
    if (auto offered = offer_labelled(setting, typed)) return offered;
    if (setting.kind == Kind::flag) return typed_flag(typed);
    if (setting.kind == Kind::whole) return typed_whole(typed);
    return typed;
}

MessageId form_of(const Setting& setting) {
    constexpr std::array forms{MessageId{"true or false"}, message("a whole number, like 2"),
                               message("a number, like 6.5"), MessageId{"text"}};
    return forms.at(static_cast<std::size_t>(setting.kind));
}

Choices changed(Choices choices, const Settings& settings) {
    for (auto [key, value] : settings) {
        const Setting& setting = setting_named(key);
        const int* whole = std::get_if<int>(&value);
        if (whole != nullptr && setting.kind == Setting::Kind::number) value = static_cast<double>(*whole);
        if (value.index() != static_cast<std::size_t>(setting.kind)) {
            throw InputError(key + " has the wrong kind of value");
        }
        setting.set(choices, value);
    }
    return choices;
}

Terms changed(const Terms& terms, const Settings& settings) {
    return changed(Choices{terms}, settings).terms;
}

void check(const Settings& settings) {
    static_cast<void>(changed(Choices(), settings));
}

Settings differences(const Choices& before, const Choices& after) {
    Settings found;
    for (const Setting& setting : all_settings()) {
        if (setting.get(before) != setting.get(after)) found[setting.key] = setting.get(after);
    }
    return found;
}

bool changes_lockable(const Choices& choices, const Settings& settings) {
    // The komi may follow from the handicap, which is free.
    return std::ranges::any_of(differences(choices, changed(choices, settings)), [&](const auto& difference) {
        return settings.contains(difference.first) && setting_named(difference.first).is_lockable;
    });
}

Settings with_program_seated(const Terms& terms, Settings settings, bool may_move) {
    const Terms after = changed(terms, settings);
    if (after.opponent == terms.opponent) return settings;
    const PerColour<std::string> keys{"black", "white"};
    if (!after.opponent) {
        if (may_move) settings.try_emplace(keys[terms.opponent.value_or(Colour::black)], "");
        return settings;
    }
    const Colour program = *after.opponent;
    const Colour other = opponent(program);
    const auto seat = [&](Colour colour, const std::string& name, const std::string& rank) {
        settings[keys[colour]] = name;
        settings[keys[colour] + "_rank"] = rank;
    };
    if (may_move && !settings.contains(keys[other]) && (terms.names[other].empty() || terms.opponent == other)) {
        seat(other, terms.names[program], terms.ranks[program].empty() ? after.ranks[other] : terms.ranks[program]);
    }
    seat(program, "", "");
    return settings;
}

Terms for_next_pair(const Terms& last, std::optional<double> even_komi) {
    const Choices old{last};
    Choices next;
    for (const Setting& setting : all_settings()) {
        if (setting.is_carried_over) setting.set(next, setting.get(old));
    }
    next.terms.komi = last.handicap == 0 ? last.komi : even_komi;
    return next.terms;
}

}  // namespace kiroku
