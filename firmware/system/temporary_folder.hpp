#pragma once

#include <filesystem>

#include "engine/errors.hpp"
#include "firmware/system/descriptor.hpp"

namespace kiroku {

/// A new folder, removed with all in it.
class TemporaryFolder {
public:
    TemporaryFolder() {
        std::string pattern = std::filesystem::temp_directory_path() / "kiroku-XXXXXX";
        if (mkdtemp(pattern.data()) == nullptr) throw DiskError("cannot make " + pattern + ": " + last_error());
        path_ = pattern;
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace kiroku
