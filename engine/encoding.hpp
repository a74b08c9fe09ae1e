#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kiroku {

[[nodiscard]] bool is_utf8(std::string_view bytes);

/// The encoding that a byte-order mark names.
[[nodiscard]] std::optional<std::string> marked_encoding(std::string_view bytes);

[[nodiscard]] bool is_encoding(const std::string& name);

/// ICU's best guess among the encodings that extend ASCII. Its very best for a short name is often UTF-16.
[[nodiscard]] std::optional<std::string> detected_encoding(std::string_view text);

struct DecodedText {
    std::string text;  ///< In UTF-8, without a byte-order mark.
    int faults = 0;    ///< Places that meant nothing, and became "�".
};

/// `encoding` must be one.
[[nodiscard]] DecodedText decoded(std::string_view bytes, const std::string& encoding);

/// The other way.
[[nodiscard]] std::string encoded(std::string_view text, const std::string& encoding);

}  // namespace kiroku
