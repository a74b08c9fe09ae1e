#include "firmware/system/output_file.hpp"

#include <cstdio>
#include <memory>

#include <fcntl.h>
#include <unistd.h>

#include "engine/errors.hpp"

namespace kiroku {
namespace {

namespace fs = std::filesystem;

DiskError cannot_write(const fs::path& path, int cause) {
    return DiskError{path.string() + ": cannot write the file: " + std::generic_category().message(cause)};
}

/// A pipe or a terminal, which can only be written in place.
bool is_stream(const fs::path& path) {
    std::error_code missing;
    return fs::is_other(path, missing);
}

/// Where a link leads, so that the link itself stays.
fs::path target_of(const fs::path& path) {
    std::error_code failure;
    const fs::path target = fs::weakly_canonical(fs::absolute(path, failure), failure);
    return failure ? path : target;
}

/// Gives 0, or the error's number.
int write_bytes(const fs::path& path, const char* mode, std::string_view bytes) {
    const std::unique_ptr<std::FILE, decltype([](std::FILE* opened) { std::fclose(opened); })> file(
        std::fopen(path.c_str(), mode));
    const bool written =
        file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() && std::fflush(file.get()) == 0;
    return written && (is_stream(path) || fsync(fileno(file.get())) == 0) ? 0 : errno;
}

}  // namespace

void check_writable(const fs::path& path) {
    std::error_code missing;
    if (fs::is_directory(path, missing) || !path.has_filename()) throw cannot_write(path, EISDIR);
    if (fs::exists(path, missing) && access(path.c_str(), W_OK) != 0) throw cannot_write(path, errno);
    if (!is_stream(path) && access((target_of(path).parent_path() / ".").c_str(), W_OK) != 0) {
        throw cannot_write(path, errno);
    }
}

void write_whole(const fs::path& path, std::string_view bytes) {
    if (is_stream(path)) {
        if (const int cause = write_bytes(path, "wb", bytes); cause != 0) throw cannot_write(path, cause);
        return;
    }
    const fs::path target = target_of(path);
    const fs::path draft = unused_path(target.parent_path() / (".kiroku-" + std::to_string(getpid())), "draft");
    std::error_code failure(write_bytes(draft, "wbx", bytes), std::generic_category());
    if (std::error_code none; fs::exists(target, none)) {
        fs::permissions(draft, fs::status(target, none).permissions(), none);
    }
    if (!failure) fs::rename(draft, target, failure);
    if (!failure) return;
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw cannot_write(path, failure.value());
}

fs::path unused_path(const fs::path& path, const std::string& label) {
    fs::path candidate = path;
    std::error_code missing;
    for (int number = 1; fs::exists(candidate, missing) && !is_stream(candidate); ++number) {
        const std::string suffix = '-' + label + (number > 1 ? '-' + std::to_string(number) : "");
        candidate.replace_filename(path.stem().string() + suffix + path.extension().string());
    }
    return candidate;
}

}  // namespace kiroku
