#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/words/language.hpp"

namespace kiroku {

struct Phrase;

/// Something that Kiroku can say, with `{}` for each argument.
struct MessageId {
    std::string_view english;
    std::string_view plural;  ///< For when the first whole number among the arguments is not 1.

    template <typename... Arguments>
    [[nodiscard]] Phrase operator()(const Arguments&... arguments) const;

    bool operator==(const MessageId&) const = default;
};

// The translators' catalogues are made from the calls of these two, so each takes only literal text.
[[nodiscard]] constexpr MessageId message(std::string_view english) {
    return {english};
}

[[nodiscard]] constexpr MessageId plural(std::string_view one, std::string_view many) {
    return {one, many};
}

/// What is to be said, in no language yet. Text among the arguments, such as a player's name, stays as it is.
struct Phrase {
    using Argument = std::variant<int, double, std::string, MessageId>;

    Phrase(MessageId message = {}, std::vector<Argument> values = {}) : id(message), arguments(std::move(values)) {}

    [[nodiscard]] bool empty() const { return id.english.empty(); }
    bool operator==(const Phrase&) const = default;

    MessageId id;
    std::vector<Argument> arguments;
    std::string place;  ///< What comes before it in every language, such as a file's name and a colon.
};

template <typename... Arguments>
Phrase MessageId::operator()(const Arguments&... arguments) const {
    [[maybe_unused]] const auto plain = []<typename T>(const T& value) -> Phrase::Argument {
        if constexpr (std::integral<T>) {
            return static_cast<int>(value);
        } else if constexpr (std::constructible_from<std::string, T>) {
            return std::string(value);
        } else {
            return value;
        }
    };
    return {*this, {plain(arguments)...}};
}

/// Text that is the same in every language, such as a name, a number or a point.
[[nodiscard]] Phrase verbatim(Phrase::Argument text);

/// A message that the language's catalogue lacks stays in English.
[[nodiscard]] std::string worded(const Phrase& phrase, Language language);

[[nodiscard]] inline std::string english(const Phrase& phrase) {
    return worded(phrase, Language());
}

}  // namespace kiroku
