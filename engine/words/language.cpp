#include "engine/words/language.hpp"

#include <algorithm>
#include <sstream>

#include <unicode/locid.h>

#include "engine/errors.hpp"
#include "engine/text.hpp"

namespace kiroku {
namespace {

/// "zh-Hant" for "zh-TW", and "de-Latn" for "de".
std::string language_and_script(std::string_view tag) {
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale(std::string(tag).c_str());
    locale.addLikelySubtags(status);
    return std::string(locale.getLanguage()) + '-' + locale.getScript();
}

}  // namespace

std::optional<Language> language_for(std::string_view tags) {
    constexpr std::size_t longest_list = 500;
    std::istringstream list{std::string(tags.substr(0, longest_list))};
    for (std::string part; std::getline(list, part, ',');) {
        const std::string_view tag = trimmed(part);
        if (tag.empty()) continue;
        const auto* found = std::ranges::find(languages, language_and_script(tag),
                                              [](const Language& known) { return language_and_script(known.tag); });
        if (found != languages.end()) return *found;
    }
    return std::nullopt;
}

Language language_named(std::string_view tags) {
    if (const auto language = language_for(tags)) return *language;
    throw InputError("the language must be one of " + language_tags());
}

std::string language_tags() {
    std::string tags;
    for (const Language& language : languages) tags.append(tags.empty() ? "" : ", ").append(language.tag);
    return tags;
}

}  // namespace kiroku
