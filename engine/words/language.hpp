#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace kiroku {

/// One that Kiroku speaks. Each but English has a catalogue, `translations/TAG.po`.
struct Language {
    std::string_view tag = "en";        ///< As in BCP 47.
    std::string_view name = "English";  ///< In itself.
    bool runs_downwards = false;        ///< Whether it can be written in a column.

    bool operator==(const Language&) const = default;
};

inline constexpr std::array languages{Language(),
                                      Language{"ja", "日本語", true},
                                      Language{"ko", "한국어", true},
                                      Language{"zh-Hans", "简体中文", true},
                                      Language{"zh-Hant", "繁體中文", true},
                                      Language{"de", "Deutsch"},
                                      Language{"fr", "Français"},
                                      Language{"es", "Español"}};

/// The one that best suits a tag such as "zh-TW" or "de_AT", or a list of them with commas, the favourite first.
[[nodiscard]] std::optional<Language> language_for(std::string_view tags);

/// The same. Throws InputError if none does.
[[nodiscard]] Language language_named(std::string_view tags);

/// "en, ja, ko, ...".
[[nodiscard]] std::string language_tags();

}  // namespace kiroku
