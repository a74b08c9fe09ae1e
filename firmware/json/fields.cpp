#include "firmware/json/fields.hpp"

#include <fmt/format.h>

namespace kiroku {

Json parse_object(std::string_view text, const std::string& what) {
    constexpr int deepest_nesting = 16;
    // The library can check depth as it parses, but then takes quadratic time over a long list.
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') in_string = !in_string;
        if (in_string) {
            i += c == '\\' ? 1 : 0;
        } else if (c == ']' || c == '}') {
            --depth;
        } else if ((c == '[' || c == '{') && ++depth > deepest_nesting) {
            throw InputError(fmt::format("{} is nested more than {} deep", what, deepest_nesting));
        }
    }
    Json object = Json::parse(text, nullptr, false);
    if (!object.is_object()) throw InputError(what + " is not a JSON object");
    return object;
}

Fields::Fields(const Json& object, int size) : object_(&object), size_(size) {}

InputError Fields::wrong(const char* key, const Phrase::Argument& form) {
    // Translators: begin with "{0}" in these very quotation marks, where the page puts the name of a field.
    return InputError{message(R"("{0}" must be {1})")(key, form)};
}

const Json* Fields::find(const char* key, bool (Json::*is_right)() const noexcept, const char* form) const {
    const auto found = object_->find(key);
    if (found == object_->end()) return nullptr;
    if (!((*found).*is_right)()) throw wrong(key, form);
    return &*found;
}

std::optional<std::string> Fields::text(const char* key) const {
    const Json* found = find(key, &Json::is_string, "text");
    return found != nullptr ? std::optional(found->get<std::string>()) : std::nullopt;
}

std::optional<double> Fields::number(const char* key) const {
    const Json* found = find(key, &Json::is_number, "a number");
    if (found != nullptr && std::abs(found->get<double>()) > 2e9) throw wrong(key, "a smaller number");
    return found != nullptr ? std::optional(found->get<double>()) : std::nullopt;
}

std::optional<bool> Fields::flag(const char* key) const {
    const Json* found = find(key, &Json::is_boolean, "true or false");
    return found != nullptr ? std::optional(found->get<bool>()) : std::nullopt;
}

std::optional<int> Fields::whole(const char* key) const {
    if (find(key, &Json::is_number_integer, "a whole number") == nullptr) return std::nullopt;
    return static_cast<int>(need(&Fields::number, key));
}

int Fields::within(const char* key, int lowest, int highest) const {
    const int value = need(&Fields::whole, key);
    if (value >= lowest && value <= highest) return value;
    throw wrong(key, fmt::format("from {} to {}", lowest, highest));
}

std::optional<Colour> Fields::colour(const char* key) const {
    return word(key, "B or W", colour_lettered);
}

std::optional<Point> Fields::point(const char* key) const {
    return word(key, "a point on the board, such as dd or D4",
                [&](const std::string& said) { return parse_point(said, size_); });
}

std::optional<Result> Fields::result(const char* key) const {
    return word(key, message("like B+3.5, W+R, B+T, W+F, draw, Void or ?"), parse_result);
}

std::optional<Points> Fields::points(const char* key) const {
    if (!object_->contains(key)) return std::nullopt;
    Points list;
    for (const std::string& said : texts(key, all_points(size_).size())) {
        const auto found = parse_point(said, size_);
        if (!found) throw wrong(key, "a list of points on the board");
        list.push_back(*found);
    }
    return list;
}

std::optional<Fields> Fields::object(const char* key) const {
    const Json* found = find(key, &Json::is_object, "an object");
    return found != nullptr ? std::optional(Fields(*found, size_)) : std::nullopt;
}

std::optional<PerColour<Points>> Fields::points_by_colour(const char* key) const {
    const auto sides = object(key);
    if (!sides) return std::nullopt;
    return PerColour<Points>{sides->need(&Fields::points, "B"), sides->need(&Fields::points, "W")};
}

const Json& Fields::list(const char* key, std::size_t most) const {
    static const Json none = Json::array();
    const Json* found = find(key, &Json::is_array, "a list");
    if (found != nullptr && found->size() > most) throw wrong(key, fmt::format("a list of at most {}", most));
    return found != nullptr ? *found : none;
}

std::vector<Fields> Fields::objects(const char* key, std::size_t most) const {
    std::vector<Fields> items;
    for (const Json& item : list(key, most)) {
        if (!item.is_object()) throw wrong(key, "a list of objects");
        items.emplace_back(item, size_);
    }
    return items;
}

std::vector<std::string> Fields::texts(const char* key, std::size_t most) const {
    std::vector<std::string> items;
    for (const Json& item : list(key, most)) {
        if (!item.is_string()) throw wrong(key, "a list of texts");
        items.push_back(item.get<std::string>());
    }
    return items;
}

}  // namespace kiroku
