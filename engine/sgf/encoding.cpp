#include "engine/sgf/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <optional>

#include <iconv.h>

#include "engine/text.hpp"

namespace kiroku::sgf {
namespace {

struct Converted {
    std::string text;
    std::size_t faults = 0;  ///< Bytes that meant nothing, and became '?'.
};

/// Gives nothing for an unknown encoding.
std::optional<Converted> convert(std::string_view bytes, const std::string& from, const char* to = "UTF-8") {
    iconv_t opened = iconv_open(to, from.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);

    Converted converted;
    std::string input(bytes);
    char* in = input.data();
    std::size_t in_left = input.size();
    std::array<char, 4096> buffer{};
    while (in_left > 0) {
        char* out = buffer.data();
        std::size_t out_left = buffer.size();
        const bool stuck =
            iconv(converter.get(), &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1) && errno != E2BIG;
        converted.text.append(buffer.data(), out);
        if (stuck && in_left > 0) {
            converted.text += '?';
            ++converted.faults;
            ++in;
            --in_left;
        }
    }
    return converted;
}

bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

std::optional<std::string> wide_encoding(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("(\0"sv)) return "UTF-16LE";
    if (bytes.starts_with("\xfe\xff") || bytes.starts_with("\0("sv)) return "UTF-16BE";
    return std::nullopt;
}

/// The encoding that `CA` names, widened to the superset that programs really write under that name.
std::string declared_encoding(std::string_view bytes) {
    const std::string lowered = lower_case(bytes.substr(0, 65536));
    const std::size_t start = lowered.find("ca[");
    if (start == std::string::npos) return "";
    std::string name = lowered.substr(start + 3, std::min<std::size_t>(lowered.find(']', start) - start - 3, 40));
    std::erase_if(name, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-' && c != '_'; });
    if (name.starts_with("gb")) return "GB18030";
    if (name.starts_with("shift") || name == "sjis") return "CP932";
    if (name == "euc-kr" || name.starts_with("ks_c")) return "CP949";
    if (name == "iso-8859-1" || name == "latin1") return "CP1252";
    return name.starts_with("utf") || name.starts_with("ucs") ? "" : name;
}

/// An encoding that files come in without saying so, and the two-byte codes of its everyday characters.
struct Legacy {
    const char* name;
    std::array<std::pair<unsigned, unsigned>, 2> everyday;
};

constexpr std::array legacy_encodings{
    Legacy{"CP949", {{{0xa1a1, 0xa3fe}, {0xb0a1, 0xc8fe}}}}, Legacy{"GB18030", {{{0xa1a1, 0xa3fe}, {0xb0a1, 0xd7fe}}}},
    Legacy{"CP932", {{{0x8140, 0x8396}, {0x889f, 0x9872}}}}, Legacy{"EUC-JP", {{{0xa1a1, 0xa5f6}, {0xb0a1, 0xcfd3}}}},
    Legacy{"BIG5", {{{0xa140, 0xa3bf}, {0xa440, 0xc67e}}}}};

/// The share of two-byte characters that are everyday ones and stand beside another. Accented Latin letters stand
/// alone.
double likeness(std::string_view bytes, const Legacy& encoding) {
    double characters = 0;
    double everyday = 0;
    std::size_t previous_end = std::string_view::npos;
    for (std::size_t i = 0; i + 1 < bytes.size(); ++i) {
        if (is_ascii(bytes[i])) continue;
        const unsigned code = static_cast<unsigned char>(bytes[i]) * 256U + static_cast<unsigned char>(bytes[i + 1]);
        const bool in_company =
            previous_end == i || !is_ascii(bytes[i + 1]) || (i + 2 < bytes.size() && !is_ascii(bytes[i + 2]));
        const auto holds = [code](auto range) { return range.first <= code && code <= range.second; };
        ++characters;
        if (in_company && std::ranges::any_of(encoding.everyday, holds)) ++everyday;
        previous_end = ++i + 1;
    }
    return everyday / std::max(characters, 1.0);
}

std::string guessed_encoding(std::string_view bytes) {
    const std::string_view sample = bytes.substr(0, 262144);
    std::string best = "CP1252";
    double best_likeness = 0.55;
    for (const Legacy& encoding : legacy_encodings) {
        const double score = likeness(sample, encoding);
        if (score <= best_likeness) continue;
        if (const auto converted = convert(sample, encoding.name);
            converted && converted->faults <= 1 + sample.size() / 5000) {
            best = encoding.name;
            best_likeness = score;
        }
    }
    return best;
}

std::string decoded(std::string_view bytes, const std::string& encoding) {
    auto converted = convert(bytes, encoding);
    if (!converted) converted = convert(bytes, "ISO-8859-1");
    return std::move(converted.value().text);
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
    if (const auto wide = wide_encoding(bytes)) return decoded(bytes, *wide);
    if (std::ranges::all_of(bytes, is_ascii)) return std::string(bytes);

    // Other encodings almost never pass for UTF-8, whatever `CA` says. A few faults are comments cut in mid-character.
    const auto wide_bytes = static_cast<std::size_t>(std::ranges::count_if(bytes, [](char c) { return !is_ascii(c); }));
    const std::size_t faults = convert(bytes, "UTF-8", "UTF-32LE").value().faults;
    if (faults * 20 <= wide_bytes || bytes.starts_with("\xef\xbb\xbf")) return decoded(bytes, "UTF-8");

    if (const std::string declared = declared_encoding(bytes); !declared.empty()) {
        auto converted = convert(bytes, declared);
        if (converted && converted->faults * 20 <= wide_bytes) return std::move(converted->text);
    }
    return decoded(bytes, guessed_encoding(bytes));
}

}  // namespace kiroku::sgf
