#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

struct archive;

namespace kiroku {

using ZipHandle = std::unique_ptr<archive, int (*)(archive*)>;

/// Packs each part as it comes, so only the packed bytes are held.
class ZipWriter {
public:
    ZipWriter();
    ZipWriter(const ZipWriter&) = delete;
    ZipWriter& operator=(const ZipWriter&) = delete;

    /// `name` is in UTF-8.
    void add(const std::string& name, std::string_view bytes);

    /// Gives the whole file, or nothing if it has no parts. After that, nothing may be added.
    [[nodiscard]] std::string finish();

private:
    std::string bytes_;
    ZipHandle zip_;
};

/// Throws InputError with the cause.
class ZipReader {
public:
    static constexpr std::size_t largest_part = 32 << 20U;

    /// The bytes must outlast it.
    [[nodiscard]] static ZipReader of_bytes(std::string_view bytes);
    [[nodiscard]] static ZipReader of_file(const std::filesystem::path& file);

    /// Goes on to the next part, and gives its name. Someone who has looked inside may have packed it all again within
    /// a folder, so folders are left out.
    [[nodiscard]] std::optional<std::string> next();

    [[nodiscard]] std::string read();

private:
    ZipReader();

    ZipHandle zip_;
};

[[nodiscard]] inline bool looks_like_zip(std::string_view start) {
    return start.starts_with("PK\3\4");
}

}  // namespace kiroku
