#pragma once

#include <cassert>
#include <variant>

#include <fmt/format.h>

#include "engine/board/point.hpp"
#include "engine/errors.hpp"
#include "firmware/json/values.hpp"

// One function, `spell`, says how each type is both written and read, so that whatever is written can be read back.
namespace kiroku::codec {

/// A place in a JSON document that is being written or read. Reading throws InputError, or the JSON library's errors.
class Archive {
public:
    enum class Direction { write, read };

    Archive(Json& node, Direction direction, int size = largest_size)
        : node_(node), direction_(direction), size_(size) {}

    [[nodiscard]] bool is_reading() const { return direction_ == Direction::read; }
    [[nodiscard]] Json& node() { return node_; }

    /// The size of the board that points from here on must be on.
    [[nodiscard]] int size() const { return size_; }
    void on_board(int size) { size_ = size; }

    [[nodiscard]] Archive at(Json& node) const { return {node, direction_, size_}; }

    template <typename T>
    void field(const char* key, T& value) {
        if (is_reading() && !node_.contains(key)) throw InputError(fmt::format(R"("{}" is missing)", key));
        Archive inner = at(node_[key]);
        spell(inner, value);
    }

    /// A field that is left out when it has the value that a new `T` would.
    template <typename T>
    void sparse(const char* key, T& value, const std::type_identity_t<T>& usual = T()) {
        if (is_reading() ? node_.contains(key) : value != usual) field(key, value);
    }

    template <typename T>
    void sparse(const char* key, std::optional<T>& value, const std::type_identity_t<T>& blank = T()) {
        if (is_reading() && node_.contains(key)) value = blank;
        if (value) field(key, *value);
    }

    /// A whole number within bounds that nothing in Kiroku exceeds.
    void bounded(const char* key, int& value, int lowest, int highest) {
        field(key, value);
        check(value >= lowest && value <= highest, "a number is out of range");
    }

    /// A value that is spelled as text.
    template <typename T, typename Write, typename Read>
    void text(T& value, Write write, Read read) {
        if (is_reading()) {
            value = read(node_.get<std::string>());
        } else {
            node_ = write(value);
        }
    }

    /// A value that is spelled by its name in a list.
    template <typename T>
    void word(T& value, std::initializer_list<std::pair<T, std::string_view>> names) {
        using Named = std::pair<T, std::string_view>;
        const Named* found = is_reading() ? std::ranges::find(names, node_.get<std::string>(), &Named::second)
                                          : std::ranges::find(names, value, &Named::first);
        check(found != names.end(), "a word is not known");
        value = found->first;
        node_ = found->second;
    }

    /// What is read may be damaged. What is written is Kiroku's own.
    void check(bool condition, const char* otherwise) const {
        assert(condition || is_reading());
        if (!condition) throw InputError(otherwise);
    }

private:
    Json& node_;
    Direction direction_;
    int size_;
};

template <typename T>
requires std::same_as<T, bool> || std::same_as<T, std::string> || std::is_arithmetic_v<T>
void spell(Archive& archive, T& value) {
    if (!archive.is_reading()) return void(archive.node() = value);
    if constexpr (std::same_as<T, int> || std::same_as<T, float>) {
        archive.check(std::abs(archive.node().template get<double>()) <= 2e9, "a number is too large");
    }
    if constexpr (std::same_as<T, std::uint64_t>) {
        archive.check(archive.node().is_number_unsigned(), "a seed is not whole");
    }
    value = archive.node().template get<T>();
}

template <Numbered T>
void spell(Archive& archive, T& id) {
    int number = number_of(id);
    spell(archive, number);
    id = T{number};
}

template <typename T>
requires std::is_empty_v<T>
void spell(Archive& archive, T& /*nothing*/) {
    archive.node() = Json::object();
}

template <typename T>
void spell(Archive& archive, std::vector<T>& items) {
    Json& list = archive.node();
    if (archive.is_reading()) {
        archive.check(list.is_array(), "a list is not one");
        items.resize(list.size());
    } else {
        list = Json::array_t(items.size());
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        Archive inner = archive.at(list[i]);
        spell(inner, items[i]);
    }
}

template <typename T>
void spell(Archive& archive, PerColour<T>& values) {
    archive.field("B", values.black);
    archive.field("W", values.white);
}

template <typename T>
struct Case {
    const char* key;
};

/// A variant is an object with one field, which is named for its type.
template <typename... Types, typename... Listed>
void spell_cases(Archive& archive, std::variant<Types...>& value, Case<Listed>... cases) {
    static_assert(sizeof...(Listed) == sizeof...(Types), "every type needs a name");
    const auto attempt = [&]<typename T>(Case<T> one) {
        if (archive.is_reading() ? !archive.node().contains(one.key) : !std::holds_alternative<T>(value)) return false;
        archive.field(one.key, archive.is_reading() ? value.template emplace<T>() : std::get<T>(value));
        return true;
    };
    archive.check((attempt(cases) || ...), "a kind of value is not known");
}

}  // namespace kiroku::codec
