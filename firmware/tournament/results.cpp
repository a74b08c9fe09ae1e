#include "firmware/tournament/results.hpp"

#include <fmt/format.h>

#include "engine/typed.hpp"
#include "firmware/export/exports.hpp"
#include "firmware/export/zip.hpp"
#include "firmware/tournament/csv.hpp"

namespace kiroku {
namespace {

std::vector<std::string> doubts_in_words(const SheetRow& row, Language language = {}) {
    std::vector<std::string> sentences(row.doubts.size());
    std::ranges::transform(row.doubts, sentences.begin(), [&](const Phrase& doubt) { return worded(doubt, language); });
    return sentences;
}

std::string winner_of(const Fixture& fixture) {
    if (fixture.decision == Decision::black || fixture.decision == Decision::black_by_forfeit) {
        return fixture.names.black;
    }
    return fixture.decision == Decision::white || fixture.decision == Decision::white_by_forfeit ? fixture.names.white
                                                                                                 : "";
}

}  // namespace

Json json_of(const SheetRow& row, Language language) {
    const Terms& terms = row.terms;
    Json object{{"id", row.id},
                {"table", row.fixture.table},
                {"black", terms.names.black},
                {"black_rank", terms.ranks.black},
                {"white", terms.names.white},
                {"white_rank", terms.ranks.white},
                {"handicap", terms.handicap},
                {"komi", komi(terms)},
                {"time", notation(terms.time)},
                {"result", row.fixture.decision ? Json(row.result()) : Json()},
                {"is_entered", row.is_entered},
                {"defies_record", row.defies_record},
                {"status", worded(row.status, language)},
                {"needs_director", row.needs_director},
                {"doubts", doubts_in_words(row, language)}};
    if (row.game) object["game"] = json_of(row.game->summary);
    if (row.stray) object["stray"] = json_of(row.stray->summary);
    return object;
}

std::string results_csv(const std::vector<SheetRow>& rows) {
    std::vector<CsvRow> lines{{"Round", "Table", "Black", "Black rank", "White", "White rank", "Handicap", "Komi",
                               "Result", "Winner", "Note"}};
    for (const SheetRow& row : rows) {
        const Terms& terms = row.terms;
        const std::string& table = row.fixture.table;
        const std::string note = english(row.status) + fmt::to_string(fmt::join(doubts_in_words(row), "; "));
        lines.push_back({terms.round, typed_whole(table) ? table : as_text_cell(table), as_text_cell(terms.names.black),
                         terms.ranks.black, as_text_cell(terms.names.white), terms.ranks.white,
                         std::to_string(terms.handicap), number_text(komi(terms)), row.result(),
                         as_text_cell(winner_of(row.fixture)), as_text_cell(note)});
    }
    return csv_text(lines);
}

std::string records_zip(Library& library, const std::vector<SheetRow>& rows) {
    ZipWriter zip;
    for (const SheetRow& row : rows) {
        const auto stored = row.game ? library.find(row.game->summary.id) : std::nullopt;
        if (!stored) continue;
        const std::string table = fmt::format("{:0>{}}", row.fixture.table, typed_whole(row.fixture.table) ? 2 : 1);
        zip.add(fmt::format("Round {} - Table {} - {}.sgf", row.fixture.round, for_file_name(table),
                            players_for_file_name(*stored)),
                exported(*stored, sgf_format));
    }
    return zip.finish();
}

}  // namespace kiroku
