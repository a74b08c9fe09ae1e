#pragma once

#include <filesystem>

#include "firmware/system/descriptor.hpp"

namespace kiroku {

/// An upload always leaves so much of the disk free, which is more than pictures must: it never costs a game or a
/// picture.
inline constexpr std::uintmax_t left_by_uploads = 250'000'000;

/// How many bytes may be uploaded into a folder.
[[nodiscard]] std::uintmax_t room_for_uploads(const std::filesystem::path& folder);

/// A file that arrives in parts. It reaches the disk as it comes, so that a table's next write has little to wait for.
class UploadFile {
public:
    explicit UploadFile(std::filesystem::path path) : path_(std::move(path)) {}

    /// Makes the file and its folders at first. Throws DiskError with the cause.
    void append(std::string_view bytes);

private:
    std::filesystem::path path_;
    Descriptor file_;
    std::size_t unsynced_ = 0;
};

}  // namespace kiroku
