#include "firmware/store/names.hpp"

#include <cassert>
#include <memory>

#include <unicode/translit.h>

namespace kiroku {
namespace {

std::unique_ptr<icu::Transliterator> make_folder() {
    // Only the marks that European scripts use are dropped: in others a mark makes another letter.
    constexpr const char* steps =
        R"(NFKD; [\u0300-\u036f] Remove; NFC; Latin-ASCII; Hiragana-Katakana; [[:White_Space:][:Dash:]\'.·・] Remove)";
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::Transliterator> folder(
        icu::Transliterator::createInstance(icu::UnicodeString::fromUTF8(steps), UTRANS_FORWARD, status));
    assert(folder);
    return folder;
}

}  // namespace

std::string folded_name(const std::string& name) {
    thread_local const std::unique_ptr<icu::Transliterator> folder = make_folder();
    icu::UnicodeString text = icu::UnicodeString::fromUTF8(name);
    folder->transliterate(text);
    std::string plain;
    return text.foldCase().toUTF8String(plain);
}

}  // namespace kiroku
