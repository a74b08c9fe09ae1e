// Any bytes must give a game or an InputError: as a whole `.kiroku` file, and as each of the two parts that are read
// from one, since a ZIP's checksums would stop nearly every change from reaching them.

#include "firmware/export/evidence_pack.hpp"
#include "firmware/export/exports.hpp"
#include "firmware/export/replay.hpp"
#include "firmware/export/zip.hpp"
#include "firmware/store/codec/rows.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace kiroku;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    try {
        StoredGame stored;
        if (looks_like_zip(bytes)) {
            stored = unpacked(bytes).stored;
        } else if (bytes.starts_with('{')) {
            stored = codec::decode_game(bytes);
        } else {
            // A few bytes can stand for hours of pictures, and the fuzzer's time is better spent elsewhere.
            stored.game = replay_log(bytes, [entries = 0](const Referee& /*referee*/, Seconds /*now*/) mutable {
                if (++entries > 1000) throw InputError("enough");
            });
        }
        static_cast<void>(exported(stored, sgf_format));
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
