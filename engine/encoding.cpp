#include "engine/encoding.hpp"

#include <cassert>

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include "engine/glib.hpp"

namespace kiroku {
namespace {

/// Programs that name one of these standards write the wider set that Windows has under that name.
icu::LocalUConverterPointer converter_for(const std::string& encoding) {
    const char* name = encoding.c_str();
    for (const auto& [standard, wider] :
         {std::pair{"GB2312", "GB18030"}, {"EUC-KR", "windows-949"}, {"ISO-8859-1", "windows-1252"}}) {
        if (ucnv_compareNames(name, standard) == 0) name = wider;
    }
    UErrorCode status = U_ZERO_ERROR;
    return icu::LocalUConverterPointer(encoding.empty() ? nullptr : ucnv_open(name, &status));
}

void mark_fault(const void* faults, UConverterToUnicodeArgs* output, const char* /*bytes*/, std::int32_t /*length*/,
                UConverterCallbackReason reason, UErrorCode* status) {
    if (reason > UCNV_IRREGULAR) return;
    ++**static_cast<int* const*>(faults);
    *status = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(output, u"\ufffd", 1, 0, status);
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    return g_utf8_validate_len(bytes.data(), bytes.size(), nullptr) != FALSE;
}

std::optional<std::string> marked_encoding(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const char* name = ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), nullptr, &status);
    return name != nullptr ? std::optional(name) : std::nullopt;
}

bool is_encoding(const std::string& name) {
    return converter_for(name).isValid() != 0;
}

std::optional<std::string> detected_encoding(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), text.data(), static_cast<int>(text.size()), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (int i = 0; i < count; ++i) {
        const std::string name = ucsdet_getName(matches[i], &status);
        if (is_encoding(name) && decoded("[A]", name).text == "[A]") return name;
    }
    return std::nullopt;
}

DecodedText decoded(std::string_view bytes, const std::string& encoding) {
    DecodedText result;
    int* const faults = &result.faults;
    const icu::LocalUConverterPointer converter = converter_for(encoding);
    assert(converter.isValid());
    UErrorCode status = U_ZERO_ERROR;
    ucnv_setToUCallBack(converter.getAlias(), mark_fault, &faults, nullptr, nullptr, &status);
    const icu::UnicodeString wide(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(), status);
    wide.tempSubString(wide.charAt(0) == u'\ufeff' ? 1 : 0).toUTF8String(result.text);
    return result;
}

std::string encoded(std::string_view text, const std::string& encoding) {
    const icu::LocalUConverterPointer converter = converter_for(encoding);
    assert(converter.isValid());
    const auto wide = icu::UnicodeString::fromUTF8(text);
    std::string bytes(UCNV_GET_MAX_BYTES_FOR_STRING(wide.length(), ucnv_getMaxCharSize(converter.getAlias())), '\0');
    UErrorCode status = U_ZERO_ERROR;
    bytes.resize(wide.extract(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(), status));
    return bytes;
}

}  // namespace kiroku
