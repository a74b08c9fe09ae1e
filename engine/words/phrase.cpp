#include "engine/words/phrase.hpp"

#include <optional>

#include <fmt/args.h>
#include <fmt/format.h>

namespace kiroku {

Phrase verbatim(Phrase::Argument text) {
    return text == Phrase::Argument("") ? Phrase() : Phrase({"{}"}, {std::move(text)});
}

std::string english(const Phrase& phrase) {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    std::optional<int> count;
    for (const Phrase::Argument& argument : phrase.arguments) {
        if (const int* number = std::get_if<int>(&argument)) {
            count = count.value_or(*number);
            values.push_back(*number);
        } else if (const auto* word = std::get_if<MessageId>(&argument)) {
            values.push_back(word->english);
        } else {
            values.push_back(std::get<std::string>(argument));
        }
    }
    return fmt::vformat(count == 1 || phrase.id.plural.empty() ? phrase.id.english : phrase.id.plural, values);
}

}  // namespace kiroku
