#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/errors.hpp"

namespace kiroku {

struct Phrase;

/// Something that Kiroku can say, with `{}` for each argument. Each is declared once, in the catalogue.
struct MessageId {
    std::string_view english;
    std::string_view plural;  ///< For when the first number among the arguments is not 1.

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
    using Argument = std::variant<int, std::string, MessageId>;

    Phrase(MessageId message = {}, std::vector<Argument> values = {}) : id(message), arguments(std::move(values)) {}

    [[nodiscard]] bool empty() const { return id.english.empty(); }
    bool operator==(const Phrase&) const = default;

    MessageId id;
    std::vector<Argument> arguments;
};

template <typename... Arguments>
Phrase MessageId::operator()(const Arguments&... arguments) const {
    return {*this, {Phrase::Argument(arguments)...}};
}

/// Text that is the same in every language, such as a name, a number or a point.
[[nodiscard]] Phrase verbatim(Phrase::Argument text);

[[nodiscard]] std::string english(const Phrase& phrase);

/// The players asked for something that cannot be done now.
class Refusal : public InputError {
public:
    explicit Refusal(Phrase reason) : InputError(english(reason)), reason_(std::move(reason)) {}

    [[nodiscard]] const Phrase& reason() const { return reason_; }

private:
    Phrase reason_;
};

inline void require(bool condition, const Phrase& otherwise) {
    if (!condition) throw Refusal(otherwise);
}

}  // namespace kiroku
