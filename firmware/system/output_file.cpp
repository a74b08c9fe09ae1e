#include "firmware/system/output_file.hpp"

#include <fstream>

#include <fmt/format.h>
#include <unistd.h>

#include "engine/errors.hpp"
#include "engine/glib.hpp"

namespace kiroku {
namespace {

namespace fs = std::filesystem;

DiskError cannot_write(const fs::path& path, int cause) {
    return DiskError{
        fmt::format("{}: cannot write the file: {}", path.string(), std::generic_category().message(cause))};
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

}  // namespace

void check_writable(const fs::path& path) {
    std::error_code missing;
    if (fs::is_directory(path, missing) || !path.has_filename()) throw cannot_write(path, EISDIR);
    if (fs::exists(path, missing) && access(path.c_str(), W_OK) != 0) throw cannot_write(path, errno);
    if (!is_stream(path) && access((target_of(path).parent_path() / ".").c_str(), W_OK) != 0) {
        throw cannot_write(path, errno);
    }
}

void write_whole(const fs::path& path, std::string_view bytes, fs::perms permissions) {
    if (is_stream(path)) {
        if (!(std::ofstream(path) << bytes << std::flush)) throw cannot_write(path, errno);
        return;
    }
    const fs::path target = target_of(path);
    std::error_code missing;
    if (const fs::file_status old = fs::status(target, missing); !missing) permissions &= old.permissions();
    // This syncs the folder too, once the file has its name.
    const auto flags = static_cast<GFileSetContentsFlags>(G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE);
    GError* raised = nullptr;
    g_file_set_contents_full(target.c_str(), bytes.data(), std::ssize(bytes), flags, static_cast<int>(permissions),
                             &raised);
    if (const GlibError failure{raised}) {
        throw DiskError(fmt::format("{}: cannot write the file: {}", path.string(), cause_in(*failure)));
    }
}

std::string read_whole(const fs::path& file) {
    gchar* start = nullptr;
    gsize size = 0;
    GError* raised = nullptr;
    g_file_get_contents(file.c_str(), &start, &size, &raised);
    const GlibText bytes(start);
    const GlibError failure(raised);
    if (failure && failure->code != G_FILE_ERROR_NOENT && failure->code != G_FILE_ERROR_NOTDIR) {
        throw DiskError(failure->message);
    }
    return bytes ? std::string(bytes.get(), size) : "";
}

fs::path unused_path(const fs::path& path, const std::string& label) {
    fs::path candidate = path;
    std::error_code missing;
    for (int number = 1; fs::exists(candidate, missing) && !is_stream(candidate); ++number) {
        const std::string tag = number > 1 ? fmt::format("{}-{}", label, number) : label;
        candidate.replace_filename(fmt::format("{}-{}{}", path.stem().string(), tag, path.extension().string()));
    }
    return candidate;
}

}  // namespace kiroku
