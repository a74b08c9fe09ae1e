#include "firmware/export/zip.hpp"

#include <memory>

#include <archive.h>
#include <archive_entry.h>

namespace kiroku {

std::string zipped(const std::vector<ZipPart>& parts) {
    const auto append = [](archive* /*zip*/, void* text, const void* data, std::size_t size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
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
        archive_entry_set_size(entry.get(), std::ssize(part.bytes));
        archive_write_header(zip.get(), entry.get());
        archive_write_data(zip.get(), part.bytes.data(), part.bytes.size());
    }
    archive_write_close(zip.get());
    return bytes;
}

}  // namespace kiroku
