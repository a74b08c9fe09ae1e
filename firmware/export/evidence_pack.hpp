#pragma once

#include "firmware/store/evidence.hpp"

// A `.kiroku` file is a ZIP of one game's evidence, for a bug report.
namespace kiroku {

inline constexpr std::string_view pack_extension = ".kiroku";
inline constexpr std::size_t largest_pack = 256 << 20U;

struct EvidencePack {
    StoredGame stored;
    std::string log;
};

/// With its log as far as `stored` knows it, since a table that is running may have logged more. `chunks` are those
/// that the database has.
[[nodiscard]] EvidencePack evidence_of(const StoredGame& stored, const std::vector<LogChunk>& chunks,
                                       const Evidence& evidence);

/// With the game as SGF, and each picture that `evidence` still has.
[[nodiscard]] std::string packed(const EvidencePack& pack, const Evidence& evidence);

/// Throws InputError with the cause.
[[nodiscard]] EvidencePack unpacked(std::string_view bytes);

}  // namespace kiroku
