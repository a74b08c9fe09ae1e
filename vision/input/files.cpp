#include "vision/input/files.hpp"

#include <cerrno>
#include <fstream>

#include "engine/errors.hpp"

namespace kiroku::vision {
namespace {

std::size_t size_of(const std::filesystem::path& path) {
    std::error_code failure;
    const auto status = std::filesystem::status(path, failure);
    if (status.type() == std::filesystem::file_type::not_found) throw InputError("no such file");
    if (failure) throw InputError(failure.message());
    if (is_directory(status)) throw InputError("this is a folder, not a file");
    if (!is_regular_file(status)) throw InputError("this is not an ordinary file");
    const std::size_t size = std::filesystem::file_size(path);
    if (size == 0) throw InputError("the file is empty");
    return size;
}

std::string read_bytes(const std::filesystem::path& path, std::size_t count) {
    std::string bytes(count, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(count))) {
        throw InputError("cannot read the file: " + std::generic_category().message(errno));
    }
    return bytes;
}

}  // namespace

std::string read_start(const std::filesystem::path& path) {
    return read_bytes(path, std::min(size_of(path), std::size_t{64}));
}

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
    const std::size_t size = size_of(path);
    if (size > limit) throw InputError("the file is larger than " + std::to_string(limit >> 20U) + " MB");
    return read_bytes(path, size);
}

}  // namespace kiroku::vision
