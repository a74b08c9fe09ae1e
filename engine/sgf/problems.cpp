#include "engine/sgf/problems.hpp"

#include <algorithm>

#include "engine/pattern.hpp"

namespace kiroku::sgf {
namespace {

/// A word for it counts only at the start of a sentence, where it cannot be "the right side" or "the correct move is".
/// Any word for a failure outweighs the rest.
std::optional<bool> verdict_in(const std::string& text) {
    constexpr std::size_t longest = 2000;
    const std::string start = R"((?i)(?:^|[.!:;,(]|。|、|，|！)[[:punct:] ]*)";
    const std::string said = text.substr(0, longest);
    const auto has = [&](const std::string& pattern) { return !first_match(pattern, said).empty(); };
    if (has(start + R"((?:wrong|incorrect|fail(?:s|ed|ure)?\b|mistake|falsch|faux|échec|错|錯))") ||
        has(R"((?i)\bnot (?:correct|right)\b|不正解|失敗|失败|오답|실패)")) {
        return false;
    }
    const bool is_right =
        has(std::string(right_mark)) || has("正解|成功|정해|정답|성공") ||
        has(start +
            R"((?:also |auch |aussi |también )?(?:correct[oe]?\b|right *(?:[.!,]|$)|richtig\b|solution\b|solved\b|)"
            R"(success|正确|正確))");
    return is_right ? std::optional(true) : std::nullopt;
}

}  // namespace

std::optional<bool> is_solution(const MainLine& branch) {
    std::optional<bool> verdict;
    std::string pupil;
    for (const Node* node : branch) {
        const auto move = std::ranges::find_if(node->properties, is_move);
        if (pupil.empty() && move != node->properties.end()) pupil = move->name;
        if (pupil.empty()) continue;
        if (node->find(pupil) != nullptr && node->find("TE") != nullptr) verdict = true;
        if (node->find(pupil) != nullptr && node->find("BM") != nullptr) verdict = false;
        for (const char* name : {"N", "C"}) {
            const auto said = verdict_in(text_of({node}, name));
            if (said) verdict = said;
        }
    }
    return verdict;
}

std::string task_in(const MainLine& branch) {
    for (const Node* node : branch) {
        if (std::ranges::any_of(node->properties, is_move)) break;
        const std::string text = text_of({node}, "C");
        if (!text.empty()) return text.size() <= longest_task ? text : "";
    }
    return "";
}

}  // namespace kiroku::sgf
