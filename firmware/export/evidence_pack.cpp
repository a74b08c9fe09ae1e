#include "firmware/export/evidence_pack.hpp"

#include <fmt/format.h>

#include "firmware/export/exports.hpp"
#include "firmware/export/zip.hpp"
#include "firmware/store/codec/rows.hpp"

namespace kiroku {

EvidencePack evidence_of(const StoredGame& stored, const std::vector<LogChunk>& chunks, const Evidence& evidence) {
    return {stored, evidence.log(stored.uid, chunks).substr(0, stored.log_size)};
}

std::string packed(const EvidencePack& pack, const Evidence& evidence) {
    ZipWriter zip;
    zip.add("game.json", codec::encode(pack.stored));
    zip.add("game.sgf", exported(pack.stored, sgf_format));
    zip.add("inputs.log", pack.log);
    int number = 0;
    for (const Entry& entry : pack.stored.game.record.entries) {
        const std::string name = fmt::format("moves/{:03}.jpg", ++number);
        const std::string jpeg = entry.move.point ? evidence.picture(pack.stored.uid, entry.id) : "";
        if (!jpeg.empty()) zip.add(name, jpeg);
    }
    return zip.finish();
}

EvidencePack unpacked(std::string_view bytes) {
    std::optional<std::string> game;
    std::optional<std::string> log;
    for (auto zip = ZipReader::of_bytes(bytes); const auto name = zip.next();) {
        if (name == "game.json" && !game) game = zip.read();
        if (name == "inputs.log" && !log) log = zip.read();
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
