#include "firmware/export/zip.hpp"

#include <clocale>
#include <ctime>
#include <memory>

#include <archive.h>
#include <archive_entry.h>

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

}  // namespace

std::string zipped(const std::vector<ZipPart>& parts) {
    const auto append = [](archive* /*zip*/, void* text, const void* data, std::size_t size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    const Utf8Locale locale;
    std::string bytes;
    const std::unique_ptr<archive, decltype(&archive_free)> zip(archive_write_new(), archive_free);
    archive_write_set_format_zip(zip.get());
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    archive_write_open(zip.get(), &bytes, nullptr, append, nullptr);
    for (const ZipPart& part : parts) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), part.name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        archive_entry_set_size(entry.get(), std::ssize(part.bytes));
        archive_write_header(zip.get(), entry.get());
        archive_write_data(zip.get(), part.bytes.data(), part.bytes.size());
    }
    archive_write_close(zip.get());
    return bytes;
}

}  // namespace kiroku
