#include "firmware/export/zip.hpp"

#include <array>
#include <clocale>
#include <ctime>

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include "engine/errors.hpp"
#include "engine/text.hpp"

namespace kiroku {
namespace {

/// libarchive marks names as UTF-8 only while the thread's locale is.
class Utf8Locale {
public:
    Utf8Locale() : before_(uselocale(locale_)) {}
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() { freelocale(uselocale(before_)); }

private:
    locale_t locale_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t before_;
};

InputError damaged_zip(const ZipHandle& zip) {
    const char* cause = archive_error_string(zip.get());
    return InputError{
        fmt::format("the file is cut short or damaged ({})", trimmed(cause != nullptr ? cause : "it is no ZIP"))};
}

}  // namespace

ZipWriter::ZipWriter() : zip_(archive_write_new(), archive_free) {
    const auto append = [](archive* /*zip*/, void* text, const void* data, std::size_t size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_set_format_zip(zip_.get());
    archive_write_set_bytes_in_last_block(zip_.get(), 1);
    archive_write_open(zip_.get(), &bytes_, nullptr, append, nullptr);
}

void ZipWriter::add(const std::string& name, std::string_view bytes) {
    const Utf8Locale locale;
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    archive_write_header(zip_.get(), entry.get());
    archive_write_data(zip_.get(), bytes.data(), bytes.size());
}

std::string ZipWriter::finish() {
    archive_write_close(zip_.get());
    return archive_file_count(zip_.get()) == 0 ? "" : std::move(bytes_);
}

ZipReader::ZipReader() : zip_(archive_read_new(), archive_free) {
    archive_read_support_format_zip_seekable(zip_.get());
}

ZipReader ZipReader::of_bytes(std::string_view bytes) {
    ZipReader reader;
    if (archive_read_open_memory(reader.zip_.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) {
        throw damaged_zip(reader.zip_);
    }
    return reader;
}

ZipReader ZipReader::of_file(const std::filesystem::path& file) {
    constexpr std::size_t block = 1 << 16U;
    ZipReader reader;
    if (archive_read_open_filename(reader.zip_.get(), file.c_str(), block) != ARCHIVE_OK) {
        throw damaged_zip(reader.zip_);
    }
    return reader;
}

std::optional<std::string> ZipReader::next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(zip_.get(), &entry);
    if (status == ARCHIVE_EOF) return std::nullopt;
    if (status < ARCHIVE_WARN) throw damaged_zip(zip_);
    const char* path = archive_entry_pathname(entry);
    return std::filesystem::path(path != nullptr ? path : "").filename();
}

std::string ZipReader::read() {
    std::string bytes;
    std::array<char, 1 << 16U> block{};
    while (const la_ssize_t count = archive_read_data(zip_.get(), block.data(), block.size())) {
        if (count < 0) throw damaged_zip(zip_);
        bytes.append(block.data(), count);
        if (bytes.size() > largest_part) {
            throw InputError(fmt::format("a part of it is over {} MB", largest_part >> 20U));
        }
    }
    return bytes;
}

}  // namespace kiroku
