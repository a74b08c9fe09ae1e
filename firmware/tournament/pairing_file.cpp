#include "firmware/tournament/pairing_file.hpp"

#include <fmt/format.h>

#include "engine/encoding.hpp"
#include "engine/pattern.hpp"
#include "firmware/export/zip.hpp"
#include "firmware/tournament/spreadsheet.hpp"

namespace kiroku {
namespace {

void refuse_other_kinds(std::string_view bytes) {
    if (trimmed(bytes).empty()) throw InputError(message("it is empty"));
    if (looks_like_zip(bytes) || bytes.starts_with("\xd0\xcf\x11\xe0")) {
        throw InputError(message("this is a spreadsheet's own format, or a ZIP; save it as CSV"));
    }
    if (trimmed(bytes).starts_with('{')) {
        throw InputError(message("this is JSON; in Pairgoth, export the OpenGotha XML"));
    }
}

std::string encoding_of_pairings(std::string_view bytes, const std::string& asked, Warnings& warnings) {
    if (const auto marked = marked_encoding(bytes)) return *marked;
    const auto declared = first_match(R"(^\s*<\?xml[^>]* encoding\s*=\s*["']([\w.:-]{1,40}))", bytes.substr(0, 200));
    std::string named = asked.empty() && !declared.empty() ? declared[1] : asked;
    if (!named.empty() && !is_encoding(named)) {
        throw InputError(self_contained(named) + " is not an encoding that Kiroku knows");
    }
    if (!named.empty()) return named;
    if (is_utf8(bytes)) return "UTF-8";
    const auto guess = detected_encoding(bytes);
    if (!guess) throw InputError(message("this is not text in UTF-8; choose its encoding, or save it as UTF-8"));
    warnings.add(
        fmt::format("the file is not UTF-8, and {} is a guess; if names look wrong, choose its encoding", *guess));
    return *guess;
}

}  // namespace

PairingFile::PairingFile(std::string bytes, const std::string& encoding, Warnings& warnings)
    : bytes_(std::move(bytes)) {
    refuse_other_kinds(bytes_);
    encoding_ = encoding_of_pairings(bytes_, encoding, warnings);
    DecodedText read = decoded(bytes_, encoding_);
    if (read.faults > 0 || read.text.find('\0') != std::string::npos) {
        throw InputError(message("this is not text in {}; choose its encoding, or save it as UTF-8")(encoding_));
    }
    text_ = std::move(read.text);
}

bool PairingFile::is_open_gotha() const {
    return trimmed(text_).starts_with('<');
}

Pairings PairingFile::read(int round, Warnings& warnings) const {
    return is_open_gotha() ? read_open_gotha(text_, warnings) : read_spreadsheet(text_, round, warnings);
}

std::string PairingFile::filled_in(const std::function<std::optional<Decision>(const Fixture&)>& decide) const {
    return encoded((marked_encoding(bytes_) ? "\ufeff" : "") + with_decisions(text_, decide), encoding_);
}

}  // namespace kiroku
