#include "firmware/store/evidence.hpp"

#include <map>

#include <fcntl.h>
#include <fmt/format.h>

#include "engine/text.hpp"
#include "firmware/system/descriptor.hpp"
#include "firmware/system/output_file.hpp"

namespace kiroku {
namespace {

constexpr const char* log_name = "inputs.log";

/// Its name sorts as its play does.
std::string picture_name(PlayId play) {
    return fmt::format("{:05}.jpg", number_of(play));
}

std::vector<std::filesystem::path> listing(const std::filesystem::path& folder) {
    std::error_code missing;
    std::vector<std::filesystem::path> paths(std::filesystem::directory_iterator(folder, missing), {});
    std::ranges::sort(paths);
    return paths;
}

/// With any draft that a power cut left of one.
std::vector<std::filesystem::path> pictures_in_folder(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths = listing(folder);
    std::erase_if(paths, [](const auto& path) { return path.filename().string().find(".jpg") == std::string::npos; });
    return paths;
}

std::uintmax_t room_taken(const std::filesystem::path& file) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(file, missing);
    return missing ? 0 : Evidence::room_for(size);
}

}  // namespace

std::filesystem::path Evidence::folder_of(const std::string& uid) const {
    return root_ / ("game-" + percent_encoded(uid));
}

void Evidence::keep(const std::string& uid, const std::string& name, std::string_view bytes) const {
    // A new folder outlasts the plug only once the one above it is synced.
    for (const std::filesystem::path& folder : {root_, folder_of(uid)}) {
        if (std::error_code failure; !std::filesystem::create_directory(folder, failure)) continue;
        fsync(Descriptor(open(folder.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)).get());
    }
    write_whole(folder_of(uid) / name, bytes);
}

std::string Evidence::log(const std::string& uid, const std::vector<LogChunk>& chunks) const {
    std::string bytes = read_whole(folder_of(uid) / log_name);
    for (const LogChunk& chunk : chunks) {
        // After a gap, such as a deleted file, the rest would make no sense.
        if (chunk.uid == uid && chunk.offset >= 0 && chunk.offset <= std::ssize(bytes)) {
            bytes.replace(chunk.offset, std::string::npos, chunk.bytes);
        }
    }
    return bytes;
}

void Evidence::keep_log(const std::string& uid, const std::vector<LogChunk>& chunks) const {
    keep(uid, log_name, log(uid, chunks));
}

void Evidence::keep_picture(const std::string& uid, PlayId play, std::string_view jpeg) const {
    keep(uid, picture_name(play), jpeg);
}

std::string Evidence::picture(const std::string& uid, PlayId play) const {
    return read_whole(folder_of(uid) / picture_name(play));
}

std::uintmax_t Evidence::discard(const std::string& uid) const {
    std::uintmax_t room = 0;
    for (const auto& file : pictures_in_folder(folder_of(uid))) room += room_taken(file);
    std::error_code failure;
    std::filesystem::remove_all(folder_of(uid), failure);
    return room;
}

std::uintmax_t Evidence::room_for(std::uintmax_t file_size) {
    constexpr std::uintmax_t block = 4096;
    return (file_size + block - 1) / block * block;
}

std::uintmax_t Evidence::picture_bytes() const {
    std::uintmax_t sum = 0;
    for (const auto& folder : listing(root_)) {
        for (const auto& file : pictures_in_folder(folder)) sum += room_taken(file);
    }
    return sum;
}

std::uintmax_t Evidence::drop_pictures(std::uintmax_t bytes, const std::vector<Summary>& games) const {
    // A folder whose game is not in the library counts as the oldest.
    std::map<std::filesystem::path, GameId> ids;
    for (const Summary& game : games) ids[folder_of(game.uid)] = game.id;
    std::vector<std::filesystem::path> folders = listing(root_);
    std::ranges::stable_sort(folders, {}, [&](const auto& folder) { return ids[folder]; });

    std::uintmax_t freed = 0;
    for (const auto& folder : folders) {
        for (const auto& file : pictures_in_folder(folder)) {
            if (freed >= bytes) return freed;
            const std::uintmax_t room = room_taken(file);
            if (std::error_code failure; std::filesystem::remove(file, failure)) freed += room;
        }
    }
    return freed;
}

}  // namespace kiroku
