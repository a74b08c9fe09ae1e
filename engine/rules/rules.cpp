#include "engine/rules/rules.hpp"

#include <string>

#include "engine/text.hpp"

namespace kiroku::rules {
namespace {

std::string bare(std::string_view name) {
    std::string word = lower_case(name);
    std::erase_if(word, [](char c) { return c < 'a' || c > 'z'; });
    return word;
}

}  // namespace

std::optional<Rules> named(std::string_view name) {
    const std::string word = bare(name);
    for (const Rules& rules : all) {
        if (word == bare(rules.id) || word == bare(rules.sgf_name)) return rules;
    }
    return std::nullopt;
}

std::string ids() {
    std::string list;
    for (const Rules& rules : all) list += (list.empty() ? "" : ", ") + std::string(rules.id);
    return list;
}

}  // namespace kiroku::rules
