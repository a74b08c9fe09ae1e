#include "engine/sgf/encoding.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/encoding.hpp"
#include "engine/errors.hpp"
#include "engine/pattern.hpp"

namespace kiroku::sgf {
namespace {

/// The values without the points, which would drown the text.
std::string text_values(std::string_view bytes) {
    std::string values;
    for (std::size_t start = bytes.find('['); start < bytes.size();) {
        const std::size_t end = bytes.find(']', start);
        const std::string_view value = bytes.substr(start + 1, end - start - 1);
        if (value.size() > 2 || !is_utf8(value)) values.append(value).append("\n");
        start = bytes.find('[', end);
    }
    return values;
}

std::string guessed_encoding(std::string_view bytes, Warnings& warnings) {
    const std::optional<std::string> guess = detected_encoding(text_values(bytes));
    if (!guess) throw InputError("the file is not UTF-8 and does not name its encoding; give it with --encoding");
    warnings.add(message("the file does not name its encoding; {} is a guess")(*guess),
                 ", and --encoding gives another");
    return *guess;
}

/// What `CA` names, unless that is no encoding.
std::optional<std::string> declared_encoding(std::string_view bytes, Warnings& warnings) {
    const auto found = first_match(R"((?i)[(;\]]\s*CA\s*\[\s*([\w.:-][\w.: -]{0,40}?)\s*\])", bytes);
    if (found.empty()) return std::nullopt;
    if (is_encoding(found[1])) return found[1];
    warnings.add(fmt::format("CA[{}] is not an encoding that Kiroku knows, and is passed over", found[1]));
    return std::nullopt;
}

std::string decoded_as(std::string_view bytes, const std::string& encoding, Warnings& warnings) {
    DecodedText read = decoded(bytes, encoding);
    if (read.faults > 0) {
        warnings.add(fmt::format("{} could not be read as {}, and became \"\ufffd\"", counted(read.faults, "character"),
                                 encoding),
                     "; --encoding gives another encoding");
    }
    return std::move(read.text);
}

}  // namespace

std::string to_utf8(std::string_view bytes, const std::string& asked, Warnings& warnings) {
    if (const auto marked = marked_encoding(bytes)) return decoded_as(bytes, *marked, warnings);
    if (const auto declared = declared_encoding(bytes, warnings)) {
        DecodedText read = decoded(bytes, *declared);
        if (read.faults == 0 && (read.text == bytes || !is_utf8(bytes))) {
            if (!asked.empty() && decoded(bytes, asked).text != read.text) {
                warnings.add(fmt::format("--encoding is passed over, as the file says CA[{}]", *declared));
            }
            return std::move(read.text);
        }
        if (asked.empty() && is_utf8(bytes)) {
            warnings.add(fmt::format("CA[{}] is followed, but the file could be UTF-8", *declared),
                         "; --encoding utf-8 reads it so");
        }
        return decoded_as(bytes, asked.empty() ? *declared : asked, warnings);
    }
    if (!asked.empty()) return decoded_as(bytes, asked, warnings);
    return is_utf8(bytes) ? std::string(bytes) : decoded_as(bytes, guessed_encoding(bytes, warnings), warnings);
}

}  // namespace kiroku::sgf
