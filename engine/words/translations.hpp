#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/words/phrase.hpp"

namespace kiroku {

/// Each message's forms, by its English. A plural has them in the order zero, one, two, few, many, other, without
/// those that the language lacks, and the last stands for any after it.
using Translations = std::map<std::string, std::vector<std::string>, std::less<>>;

/// What the language's catalogue holds. English has none.
[[nodiscard]] const Translations& translations(Language language);

/// Whether the catalogue has all of its words.
[[nodiscard]] bool is_translated(const Phrase& phrase, Language language);

/// Which of a plural's forms goes with this number.
[[nodiscard]] std::size_t plural_form(int count, Language language);

/// "6.5" or "6,5".
[[nodiscard]] std::string number_text(double number, Language language);

}  // namespace kiroku
