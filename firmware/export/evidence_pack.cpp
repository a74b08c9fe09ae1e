#include "firmware/export/evidence_pack.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include "engine/text.hpp"
#include "firmware/export/exports.hpp"
#include "firmware/export/zip.hpp"
#include "firmware/store/codec/rows.hpp"

namespace kiroku {
namespace {

using Zip = std::unique_ptr<archive, decltype(&archive_free)>;

constexpr std::size_t largest_part = 32 << 20U;

InputError damaged_pack(archive* zip) {
    const char* cause = archive_error_string(zip);
    return InputError{
        fmt::format("the file is cut short or damaged ({})", trimmed(cause != nullptr ? cause : "it is no ZIP"))};
}

std::string read_part(archive* zip) {
    std::string bytes;
    std::array<char, 1 << 16U> block{};
    while (const la_ssize_t count = archive_read_data(zip, block.data(), block.size())) {
        if (count < 0) throw damaged_pack(zip);
        bytes.append(block.data(), count);
        if (bytes.size() > largest_part) {
            throw InputError(fmt::format("a part of it is over {} MB", largest_part >> 20U));
        }
    }
    return bytes;
}

}  // namespace

std::string packed(const EvidencePack& pack, const Evidence& evidence) {
    std::vector<ZipPart> parts{{"game.json", codec::encode(pack.stored)},
                               {"game.sgf", exported(pack.stored, sgf_format)},
                               {"inputs.log", pack.log}};
    int number = 0;
    for (const Entry& entry : pack.stored.game.record.entries) {
        const std::string name = fmt::format("moves/{:03}.jpg", ++number);
        const std::string jpeg = entry.move.point ? evidence.picture(pack.stored.uid, entry.id) : "";
        if (!jpeg.empty()) parts.push_back({name, jpeg});
    }
    return zipped(parts);
}

bool looks_like_pack(std::string_view start) {
    return start.starts_with("PK\3\4");
}

EvidencePack unpacked(std::string_view bytes) {
    const Zip zip(archive_read_new(), archive_free);
    archive_read_support_format_zip_seekable(zip.get());
    if (archive_read_open_memory(zip.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) throw damaged_pack(zip.get());

    std::optional<std::string> game;
    std::optional<std::string> log;
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN) throw damaged_pack(zip.get());
        // Someone who has looked inside may have packed it again within a folder.
        const char* path = archive_entry_pathname(entry);
        const std::filesystem::path name = std::filesystem::path(path != nullptr ? path : "").filename();
        if (name == "game.json" && !game) game = read_part(zip.get());
        if (name == "inputs.log" && !log) log = read_part(zip.get());
    }
    if (!game || !log) {
        throw InputError("this ZIP is not a game's evidence; `kiroku export ID -o FILE.kiroku` makes that");
    }
    try {
        return {codec::decode_game(*game), *log};
    } catch (InputError& error) {
        error.locate("its game cannot be read");
        throw;
    }
}

}  // namespace kiroku
