#pragma once

#include <set>
#include <string>
#include <vector>

#include "engine/text.hpp"
#include "engine/words/phrase.hpp"

namespace kiroku {

/// What was assumed or passed over in reading an input: each thing once, in the order in which it came up.
class Warnings {
public:
    /// `option` is what the command line goes on to say, such as ", and --komi gives another".
    void add(const Phrase& sentence, const std::string& option = "") {
        const auto [line, is_new] = known_.insert(self_contained(english(sentence) + option));
        if (!is_new) return;
        lines_.push_back(*line);
        phrases_.push_back(sentence);
    }

    void add(std::string_view sentence, const std::string& option = "") {
        add(verbatim(std::string(sentence)), option);
    }

    /// For the command line.
    [[nodiscard]] const std::vector<std::string>& lines() const { return lines_; }
    /// For the page.
    [[nodiscard]] const std::vector<Phrase>& phrases() const { return phrases_; }

private:
    std::vector<std::string> lines_;
    std::vector<Phrase> phrases_;
    std::set<std::string> known_;
};

}  // namespace kiroku
