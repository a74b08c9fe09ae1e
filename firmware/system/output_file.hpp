#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// These throw DiskError with the file's name and the cause.
namespace kiroku {

/// Finds out before long work that its result could not be saved.
void check_writable(const std::filesystem::path& path);

/// Writes the whole file or nothing: a power cut or a full disk leaves what was there before.
/// It is open to no more people than `permissions`, the umask and any earlier file allow.
void write_whole(const std::filesystem::path& path, std::string_view bytes,
                 std::filesystem::perms permissions = std::filesystem::perms(0666));

/// Reads such a file back. Nothing if there is none; any other failure throws, lest it be written over as if it were
/// new.
[[nodiscard]] std::string read_whole(const std::filesystem::path& file);

/// `path`, or if that is taken the first free one of "NAME-LABEL.EXT", "NAME-LABEL-2.EXT" and so on.
[[nodiscard]] std::filesystem::path unused_path(const std::filesystem::path& path, const std::string& label);

}  // namespace kiroku
