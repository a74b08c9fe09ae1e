#pragma once

#include <functional>
#include <map>
#include <variant>

#include "engine/record/record.hpp"
#include "engine/settings/preferences.hpp"

namespace kiroku {

using SettingValue = std::variant<bool, int, double, std::string>;

/// New values for some of the settings, by their keys.
using Settings = std::map<std::string, SettingValue>;

/// All that the settings set.
struct Choices {
    Terms terms;
    Preferences preferences;
};

/// One thing that players can choose. The settings file, the options, the API, the display's menus and the page's
/// forms all follow from the table of these.
struct Setting {
    enum class Scope {
        record,  ///< It describes a game, and can be mended when that is over.
        play,    ///< How a game is played.
        table,   ///< It outlasts the game.
    };

    /// In the order of `SettingValue`. A whole number will do for a number.
    enum class Kind { flag, whole, number, text };

    /// Which commands take `--KEY`.
    enum class Option { none, about_a_game, watching_a_game };

    struct Offer {
        SettingValue value;
        Phrase label;
    };

    std::string key;
    MessageId label;
    Scope scope = Scope::record;
    Kind kind = Kind::text;
    std::vector<Offer> offers;
    bool takes_others = false;  ///< Besides what it offers.
    std::string example;
    bool is_lockable = false;
    bool is_carried_over = false;  ///< To the next pair of players.
    bool is_on_display = false;
    std::string section;  ///< Of the settings file, if that can give it.
    Option option = Option::none;
    std::string help;

    std::function<SettingValue(const Choices&)> get;
    std::function<void(Choices&, const SettingValue&)> set;  ///< Throws InputError for a value that it cannot take.
};

/// Whether it has no bearing on any game.
[[nodiscard]] inline bool is_for_comfort(const Setting& setting) {
    return setting.scope == Setting::Scope::table && !setting.is_lockable;
}

/// In the order in which people are shown them.
[[nodiscard]] const std::vector<Setting>& all_settings();

/// Throws InputError if there is none.
[[nodiscard]] const Setting& setting_named(const std::string& key);

/// What someone meant who typed this for a setting: "6,5", "Teaching" or "3 stones". Nothing if that is unclear.
[[nodiscard]] std::optional<SettingValue> typed_value(const Setting& setting, const std::string& typed);

/// What a value must be, for a refusal: "a number, like 6.5".
[[nodiscard]] MessageId form_of(const Setting& setting);

// These throw InputError for a value that its setting cannot take.
[[nodiscard]] Choices changed(Choices choices, const Settings& settings);
[[nodiscard]] Terms changed(const Terms& terms, const Settings& settings);
void check(const Settings& settings);

/// The values that differ between the two, as they are in the second.
[[nodiscard]] Settings differences(const Choices& before, const Choices& after);

/// Whether they would change something that an organiser can lock.
[[nodiscard]] bool changes_lockable(const Choices& choices, const Settings& settings);

/// The settings, with the name and rank taken off a colour that they give to a program. If `may_move`, the person who
/// had that colour takes the other, unless someone has it.
[[nodiscard]] Settings with_program_seated(const Terms& terms, Settings settings, bool may_move);

/// What the next pair of players starts with. A handicap game's komi makes way for `even_komi`.
[[nodiscard]] Terms for_next_pair(const Terms& last, std::optional<double> even_komi);

}  // namespace kiroku
