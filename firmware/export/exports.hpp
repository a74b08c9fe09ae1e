#pragma once

#include "firmware/json/values.hpp"
#include "firmware/store/library.hpp"
#include "ui/print/kifu.hpp"

namespace kiroku {

/// A kind of file that a game can be taken home as.
struct ExportFormat {
    std::string_view extension;
    std::string_view media_type;
    std::string (*print)(const std::vector<ui::Kifu>&);  ///< Null for SGF.
};

inline constexpr ExportFormat sgf_format{".sgf", "application/x-go-sgf", nullptr};

/// From ".sgf", ".pdf", ".svg" or ".png", in any case.
[[nodiscard]] std::optional<ExportFormat> export_format(std::string_view extension);

/// The file's bytes, with the record as Black saw it. SGF is always in English. Throws InputError with the cause.
[[nodiscard]] std::string exported(const StoredGame& stored, const ExportFormat& format, Language language = {});

/// Several games in one file, as they are. `date` is YYYY-MM-DD, or empty.
[[nodiscard]] std::string exported(const std::vector<Record>& records, const std::string& date,
                                   const ExportFormat& format, Language language = {});

/// Every game that matches, oldest first, in one SGF file.
[[nodiscard]] std::string sgf_collection(Library& library, const Query& query);

/// The same as a ZIP, with a file for each game. Nothing if none matches.
[[nodiscard]] std::string sgf_zip(Library& library, const Query& query);

/// With nothing that a file system could misread.
[[nodiscard]] std::string for_file_name(const std::string& text);

/// "Kuro - Shiro", or else "game 12".
[[nodiscard]] std::string players_for_file_name(const StoredGame& stored);

/// Such as "2026-03-14 Kuro - Shiro.sgf".
[[nodiscard]] std::string file_name(const StoredGame& stored, const ExportFormat& format);

[[nodiscard]] Json json_of(const Summary& game);

}  // namespace kiroku
