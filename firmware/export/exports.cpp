#include "firmware/export/exports.hpp"

#include <set>

#include <fmt/format.h>

#include "engine/sgf/writer.hpp"
#include "engine/text.hpp"
#include "firmware/export/zip.hpp"
#include "firmware/store/names.hpp"

namespace kiroku {
namespace {

/// Oldest first.
void for_each_match(Library& library, const Query& query, const std::function<void(const StoredGame&)>& take) {
    std::vector<Summary> games = library.search(query);
    std::ranges::reverse(games);
    for (const Summary& summary : games) {
        if (const auto stored = library.find(summary.id)) take(*stored);
    }
}

}  // namespace

std::optional<ExportFormat> export_format(std::string_view extension) {
    for (const ExportFormat& format :
         {sgf_format, ExportFormat{".pdf", "application/pdf", ui::kifu_pdf},
          ExportFormat{".svg", "image/svg+xml", ui::kifu_svg}, ExportFormat{".png", "image/png", ui::kifu_png}}) {
        if (format.extension == lower_case(extension)) return format;
    }
    return std::nullopt;
}

std::string exported(const StoredGame& stored, const ExportFormat& format, Language language) {
    return exported({from_blacks_seat(stored.game.record)}, stored.date(), format, language);
}

std::string exported(const std::vector<Record>& records, const std::string& date, const ExportFormat& format,
                     Language language) {
    if (format.print != nullptr) {
        std::vector<ui::Kifu> games(records.size());
        std::ranges::transform(records, games.begin(),
                               [&](const Record& record) { return ui::kifu_of(record, date, language); });
        return format.print(games);
    }
    std::string text;
    for (const Record& record : records) text += sgf::write(record, date);
    return text;
}

std::string sgf_collection(Library& library, const Query& query) {
    std::string text;
    for_each_match(library, query, [&](const StoredGame& stored) { text += exported(stored, sgf_format); });
    return text;
}

std::string sgf_zip(Library& library, const Query& query) {
    ZipWriter zip;
    std::set<std::string> taken;
    for_each_match(library, query, [&](const StoredGame& stored) {
        std::string name = file_name(stored, sgf_format);
        // Phones and laptops take names that differ only in case for the same.
        while (!taken.insert(folded_name(name)).second) {
            name.insert(name.rfind('.'), fmt::format(" (game {})", number_of(stored.id)));
        }
        zip.add(name, exported(stored, sgf_format));
    });
    return zip.finish();
}

std::string for_file_name(const std::string& text) {
    std::string safe = printable(text);
    std::ranges::replace_if(
        safe, [](char c) { return std::string_view("/\\:*?\"<>|.%\x7f").find(c) != std::string_view::npos; }, '_');
    return safe;
}

std::string players_for_file_name(const StoredGame& stored) {
    constexpr std::size_t longest_pair = 160;
    const PerColour<std::string>& names = stored.game.record.terms.names;
    const std::string who = for_file_name(names.black + " - " + names.white);
    const bool is_of_use = !names.black.empty() && !names.white.empty() && who.size() <= longest_pair;
    return is_of_use ? who : fmt::format("game {}", number_of(stored.id));
}

std::string file_name(const StoredGame& stored, const ExportFormat& format) {
    return fmt::format("{} {}{}", stored.date().empty() ? "Kiroku" : stored.date(), players_for_file_name(stored),
                       format.extension);
}

Json json_of(const Summary& game) {
    const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json object{{"id", std::to_string(number_of(game.id))},
                {"date", or_null(game.date)},
                {"size", game.size},
                {"moves", game.moves},
                {"result", or_null(game.result)},
                {"rules", game.rules},
                {"komi", game.komi},
                {"handicap", game.handicap},
                {"black", game.names.black},
                {"white", game.names.white}};
    if (!game.table.empty()) object["table"] = game.table;
    return object;
}

}  // namespace kiroku
