#include "engine/words/translations.hpp"

#include <algorithm>
#include <memory>

#include <nlohmann/json.hpp>
#include <unicode/dcfmtsym.h>
#include <unicode/plurrule.h>

#include "embedded/catalogues.hpp"
#include "engine/text.hpp"

namespace kiroku {
namespace {

icu::Locale locale_of(Language language) {
    return {std::string(language.tag).c_str()};
}

}  // namespace

const Translations& translations(Language language) {
    static const Translations none;
    if (language == Language()) return none;
    static const auto all = nlohmann::json::parse(embedded::catalogues()).get<std::map<std::string, Translations>>();
    const auto found = all.find(std::string(language.tag));
    return found != all.end() ? found->second : none;
}

bool is_translated(const Phrase& phrase, Language language) {
    const auto lacks = [&](const Phrase::Argument& part) {
        const auto* id = std::get_if<MessageId>(&part);
        return id != nullptr && !id->english.empty() && id->english != "{}" &&
               !translations(language).contains(id->english);
    };
    return language == Language() || (!lacks(phrase.id) && std::ranges::none_of(phrase.arguments, lacks));
}

std::size_t plural_form(int count, Language language) {
    constexpr std::array forms{u"zero", u"one", u"two", u"few", u"many", u"other"};
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::PluralRules> rules(icu::PluralRules::forLocale(locale_of(language), status));
    const icu::UnicodeString chosen = rules->select(count);
    const auto* found =
        std::ranges::find_if(forms, [&](const char16_t* form) { return chosen == icu::UnicodeString(form); });
    return std::count_if(forms.begin(), found, [&](const char16_t* form) { return rules->isKeyword(form) != 0; });
}

std::string number_text(double number, Language language) {
    if (language == Language()) return number_text(number);
    UErrorCode status = U_ZERO_ERROR;
    std::string point;
    icu::DecimalFormatSymbols(locale_of(language), status)
        .getSymbol(icu::DecimalFormatSymbols::kDecimalSeparatorSymbol)
        .toUTF8String(point);
    return replaced(number_text(number), ".", point);
}

}  // namespace kiroku
