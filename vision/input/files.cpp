#include "vision/input/files.hpp"

#include <cerrno>
#include <fstream>

#include <fmt/format.h>

#include "engine/errors.hpp"
#include "engine/glib.hpp"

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

}  // namespace

std::string read_start(const std::filesystem::path& path, std::size_t length) {
    std::string bytes(std::min(size_of(path), length), '\0');
    if (!std::ifstream(path).read(bytes.data(), std::ssize(bytes))) {
        throw InputError("cannot read the file: " + std::generic_category().message(errno));
    }
    return bytes;
}

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
    if (size_of(path) > limit) throw InputError(fmt::format("the file is larger than {} MB", limit >> 20U));
    gchar* start = nullptr;
    gsize size = 0;
    GError* raised = nullptr;
    g_file_get_contents(path.c_str(), &start, &size, &raised);
    if (const GlibError failure{raised}) throw InputError(fmt::format("cannot read the file: {}", cause_in(*failure)));
    const GlibText bytes(start);
    return {bytes.get(), size};
}

}  // namespace kiroku::vision
