#include "engine/sgf/problems.hpp"

#include <algorithm>

#include "engine/pattern.hpp"
#include "engine/typed.hpp"

namespace kiroku::sgf {
namespace {

/// A word for it counts only at the start of a comment, where it cannot be "the right side" or "the correct answer is".
std::optional<bool> verdict_in(const std::string& text) {
    constexpr std::size_t opening = 60;
    if (text.find(right_mark) != std::string::npos) return true;
    const auto parts = first_match(
        R"(^[[:punct:] ]*(?:(?:also |auch |aussi |también )?(correct[oe]?\b|right *(?:[.!,]|$)|richtig\b|solution\b|solved\b|success)"
        R"(|正解|正确|正確|成功|정해|정답|성공))"
        R"(|wrong|incorrect|not correct|fail|mistake|falsch|faux|échec|不正解|失敗|失败|错|錯|오답|실패))",
        evened(text.substr(0, opening)));
    return parts.empty() ? std::nullopt : std::optional(!parts[1].empty());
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

}  // namespace kiroku::sgf
