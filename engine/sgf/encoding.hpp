#pragma once

#include <string>
#include <string_view>

namespace kiroku::sgf {

/// An SGF file's bytes as valid UTF-8. A byte-order mark decides first, then `CA`, unless the bytes belie it; otherwise
/// the encoding is the one under which the text looks most like a language.
[[nodiscard]] std::string to_utf8(std::string_view bytes);

}  // namespace kiroku::sgf
