#pragma once

#include <string>

namespace kiroku {

/// What is left of a name without its case, accents, width, kind of kana, spaces, hyphens, dots and apostrophes.
/// Names that people would take for the same give the same.
[[nodiscard]] std::string folded_name(const std::string& name);

}  // namespace kiroku
