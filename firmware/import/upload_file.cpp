#include "firmware/import/upload_file.hpp"

#include <fcntl.h>

#include "engine/errors.hpp"

namespace kiroku {

std::uintmax_t room_for_uploads(const std::filesystem::path& folder) {
    std::error_code failure;
    const std::uintmax_t free = std::filesystem::space(folder, failure).available;
    return failure ? 0 : free - std::min(free, left_by_uploads);
}

void UploadFile::append(std::string_view bytes) {
    constexpr std::size_t most_unsynced = 4 << 20U;
    const auto expect = [](bool went_well) {
        if (!went_well) throw DiskError("the file cannot be saved: " + last_error());
    };
    if (!file_) {
        std::error_code shown_by_open;
        std::filesystem::create_directories(path_.parent_path(), shown_by_open);
        file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
        expect(static_cast<bool>(file_));
    }
    unsynced_ += bytes.size();
    while (!bytes.empty()) {
        const ssize_t written = write(file_.get(), bytes.data(), bytes.size());
        expect(written > 0);
        bytes.remove_prefix(written);
    }
    if (unsynced_ < most_unsynced) return;
    expect(fdatasync(file_.get()) == 0);
    // The cache is better spent on the games.
    posix_fadvise(file_.get(), 0, 0, POSIX_FADV_DONTNEED);
    unsynced_ = 0;
}

}  // namespace kiroku
