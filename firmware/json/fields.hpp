#pragma once

#include "engine/errors.hpp"
#include "engine/text.hpp"
#include "firmware/json/values.hpp"

namespace kiroku {

/// Throws InputError, naming `what` it was meant to be, unless the text is an object of modest depth.
[[nodiscard]] Json parse_object(std::string_view text, const std::string& what);

/// An object's fields. A missing one gives nothing, and one of the wrong form throws InputError with its name.
class Fields {
public:
    /// `size` is that of the board that points are on.
    explicit Fields(const Json& object, int size = largest_size);

    [[nodiscard]] bool has_text(const char* key) const {
        return object_->contains(key) && object_->at(key).is_string();
    }

    [[nodiscard]] std::optional<std::string> text(const char* key) const;
    [[nodiscard]] std::optional<double> number(const char* key) const;
    [[nodiscard]] std::optional<bool> flag(const char* key) const;
    [[nodiscard]] std::optional<int> whole(const char* key) const;
    [[nodiscard]] std::optional<Colour> colour(const char* key) const;
    [[nodiscard]] std::optional<Point> point(const char* key) const;
    [[nodiscard]] std::optional<Points> points(const char* key) const;
    [[nodiscard]] std::optional<Result> result(const char* key) const;
    [[nodiscard]] std::optional<Fields> object(const char* key) const;

    /// `{"B": [...], "W": [...]}`.
    [[nodiscard]] std::optional<PerColour<Points>> points_by_colour(const char* key) const;

    /// A list's items. A missing list has none.
    [[nodiscard]] std::vector<Fields> objects(const char* key, std::size_t most) const;
    [[nodiscard]] std::vector<std::string> texts(const char* key, std::size_t most) const;

    /// Text that `parse` must accept. `form` says what it should look like.
    template <typename Parse>
    [[nodiscard]] std::invoke_result_t<Parse, std::string> word(const char* key, const Phrase::Argument& form,
                                                                Parse parse) const {
        const auto said = text(key);
        if (!said) return std::nullopt;
        if (auto value = parse(*said)) return value;
        throw wrong(key, form);
    }

    /// The same as calling `read`, for a field that must be there.
    template <typename T>
    [[nodiscard]] T need(std::optional<T> (Fields::*read)(const char*) const, const char* key) const {
        if (const auto value = (this->*read)(key)) return *value;
        throw InputError('"' + std::string(key) + "\" is missing");
    }

    /// A whole number that must be there, within bounds.
    [[nodiscard]] int within(const char* key, int lowest, int highest) const;

    [[nodiscard]] int size() const { return size_; }

    [[nodiscard]] static InputError wrong(const char* key, const Phrase::Argument& form);

private:
    [[nodiscard]] const Json* find(const char* key, bool (Json::*is_right)() const noexcept, const char* form) const;
    [[nodiscard]] const Json& list(const char* key, std::size_t most) const;

    const Json* object_;
    int size_;
};

}  // namespace kiroku
