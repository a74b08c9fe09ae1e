#include "engine/words/phrase.hpp"

#include <algorithm>
#include <optional>

#include <fmt/args.h>
#include <fmt/format.h>

#include "engine/words/translations.hpp"

namespace kiroku {
namespace {

std::string_view form_of(MessageId id, int count, Language language) {
    const auto found = translations(language).find(id.english);
    if (found == translations(language).end()) return count == 1 || id.plural.empty() ? id.english : id.plural;
    const std::vector<std::string>& forms = found->second;
    return forms.size() == 1 ? forms[0] : forms[std::min(plural_form(count, language), forms.size() - 1)];
}

}  // namespace

Phrase verbatim(Phrase::Argument text) {
    return text == Phrase::Argument("") ? Phrase() : Phrase({"{}"}, {std::move(text)});
}

std::string worded(const Phrase& phrase, Language language) {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    std::optional<int> count;
    for (const Phrase::Argument& argument : phrase.arguments) {
        if (const int* whole = std::get_if<int>(&argument)) {
            count = count.value_or(*whole);
            values.push_back(*whole);
        } else if (const auto* number = std::get_if<double>(&argument)) {
            values.push_back(number_text(*number, language));
        } else if (const auto* word = std::get_if<MessageId>(&argument)) {
            values.push_back(form_of(*word, 1, language));
        } else {
            values.push_back(std::get<std::string>(argument));
        }
    }
    return phrase.place + fmt::vformat(form_of(phrase.id, count.value_or(0), language), values);
}

}  // namespace kiroku
