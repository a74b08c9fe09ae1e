#include "firmware/tournament/spreadsheet.hpp"

#include <fmt/format.h>

#include "engine/pattern.hpp"
#include "engine/rules/handicap.hpp"
#include "engine/typed.hpp"
#include "firmware/tournament/csv.hpp"

namespace kiroku {
namespace {

constexpr std::size_t most_cells = 1'000'000;
constexpr std::size_t most_columns = 200;
constexpr std::size_t most_title_rows = 50;

/// What a heading stands for, or nothing. A plain "Rank" is that of the player to its left.
std::string meaning_of(const std::string& heading, const std::string& last_player) {
    constexpr std::array<std::pair<const char*, const char*>, 12> meanings{{
        {"black", "black(?:'?s)?(?:player|name)?|player\\(?black\\)?|黒番?|黑方?|흑"},
        {"white", "white(?:'?s)?(?:player|name)?|player\\(?white\\)?|白[番方]?|백"},
        {"black_rank", "(?:b|black(?:'?s)?)(?:rank|grade)|(?:rank|grade)\\(?black\\)?"},
        {"white_rank", "(?:w|white(?:'?s)?)(?:rank|grade)|(?:rank|grade)\\(?white\\)?"},
        {"rank", "rank|grade"},
        {"table", "(?:table|board|tbl)(?:number|no|nr|#|name)?|#|no|nr"},
        {"round", "round(?:number|no|nr|#)?|rd"},
        {"handicap", "handicap(?:stones)?|hd|ha|hc|hcp"},
        {"komi", "komi"},
        {"time", "clock|timecontrol"},
        {"result", "result|res"},
        {"event", "event|tournament"},
    }};
    std::string word = evened(heading);
    std::erase_if(word, [](char c) { return std::string_view(" _-.:*").find(c) != std::string_view::npos; });
    for (const auto& [meaning, pattern] : meanings) {
        if (first_match(fmt::format("^(?:{})$", pattern), replaced(word, "’", "'")).empty()) continue;
        if (meaning != std::string_view("rank")) return meaning;
        return last_player.empty() ? "" : last_player + "_rank";
    }
    return "";
}

/// The row that says what each column holds.
class Headings {
public:
    explicit Headings(const CsvRow& row) : row_(row) {
        std::string last_player;
        for (std::size_t i = 0; i < std::min(row.size(), most_columns); ++i) {
            const std::string meaning = meaning_of(row[i], last_player);
            if (meaning == "black" || meaning == "white") last_player = meaning;
            if (meaning.empty() && !row[i].empty()) unknown_.push_back(row[i].substr(0, 40));
            if (!meaning.empty() && !columns_.emplace(meaning, i).second) repeated_ = row[i];
        }
    }

    [[nodiscard]] bool has(const std::string& meaning) const { return columns_.contains(meaning); }
    [[nodiscard]] const CsvRow& row() const { return row_; }

    [[nodiscard]] std::string cell(const CsvRow& row, const std::string& meaning) const {
        return has(meaning) && columns_.at(meaning) < row.size() ? from_text_cell(row[columns_.at(meaning)]) : "";
    }

    void check(Warnings& warnings) const {
        if (!repeated_.empty()) {
            throw InputError(message(R"(the column "{}" says what an earlier one does)")(repeated_));
        }
        for (const std::string& heading : unknown_) {
            warnings.add(fmt::format(R"(the column "{}" is passed over)", heading));
        }
        if (!has("table")) warnings.add("no column names the tables, so they are numbered from the top");
    }

private:
    CsvRow row_;
    std::map<std::string, std::size_t> columns_;
    std::vector<std::string> unknown_;
    std::string repeated_;
};

struct Spreadsheet {
    std::vector<CsvRow> rows;
    std::size_t heading_row = 0;
};

/// The delimiter is the one that gives Black and White a column each.
Spreadsheet with_headings(const std::string& text) {
    for (const char delimiter : {',', ';', '\t', '|'}) {
        std::vector<CsvRow> rows = csv_rows(text, delimiter, most_cells);
        for (std::size_t i = 0; i < std::min(rows.size(), most_title_rows); ++i) {
            if (const Headings found(rows[i]); found.has("black") && found.has("white")) return {std::move(rows), i};
        }
    }
    throw InputError(
        message(R"(it needs a row of headings with "Black" and "White" among them, or else to be an OpenGotha file)"));
}

class RowReader {
public:
    RowReader(Headings headings, int round, Warnings& warnings)
        : headings_(std::move(headings)), round_(round), warnings_(warnings) {
        headings_.check(warnings);
        if (!headings_.has("round")) {
            warnings.add(fmt::format("no column names the round, so it is taken for round {}", round));
        }
    }

    void read(const CsvRow& row, std::size_t number) {
        const auto is_filled = [](const std::string& cell) { return !cell.empty(); };
        if (row == headings_.row() || std::ranges::none_of(row, is_filled)) return;
        const auto cell = [&](const char* meaning) { return headings_.cell(row, meaning); };
        const auto lines = [](const std::string& text) { return std::ranges::count(text, '\n'); };
        if (row.size() < headings_.row().size() && lines(row.back()) > 0) {
            throw InputError(message("a quotation mark is never closed"));
        }
        if (std::any_of(row.begin() + std::min(row.size(), headings_.row().size()), row.end(), is_filled)) {
            throw InputError(
                message("it has more cells than there are headings; a name with a comma needs quotation marks"));
        }
        const PerColour<std::string> players{cell("black"), cell("white")};
        if (is_nobody(players.black) && is_nobody(players.white)) {
            return warnings_.add(fmt::format("row {} has no players, and is passed over", number));
        }
        // A spreadsheet gives a merged cell's value only in its first row.
        if (!cell("round").empty()) round_ = typed_round(cell("round"));
        if (is_nobody(players.black) || is_nobody(players.white)) {
            const std::string name = typed_name(is_nobody(players.black) ? players.white : players.black);
            return warnings_.add(fmt::format("{} has a bye in round {}", name, round_));
        }
        take_typed(pairings_.terms, "event", cell("event"));
        pairings_.fixtures.push_back(fixture_in(row));
        if (pairings_.fixtures.size() > most_fixtures) {
            throw InputError(fmt::format("there are over {} games", most_fixtures));
        }
    }

    [[nodiscard]] const Pairings& pairings() const { return pairings_; }

private:
    static bool is_nobody(const std::string& name) {
        return name.empty() || !first_match(R"(^\(?(?:bye|-+)\)?$)", evened(name)).empty();
    }

    Fixture fixture_in(const CsvRow& row) {
        const auto cell = [&](const std::string& meaning) { return headings_.cell(row, meaning); };
        const auto value = [&](const std::string& meaning) { return cell(meaning) == "-" ? "" : cell(meaning); };
        if (headings_.has("table") && cell("table").empty()) throw InputError(message("it has no table"));
        Fixture fixture{round_,
                        headings_.has("table") ? typed_table(cell("table")) : std::to_string(++tables_[round_])};
        for (const Colour colour : both_colours) {
            const std::string side = colour == Colour::black ? "black" : "white";
            const std::string name = typed_name(cell(side));
            const auto parts = first_match(R"(^(.+?) ?(?|[(\[]([^()]+)[)\]]| (\d\d? ?(?i:k|kyu|d|dan|p)))$)", name);
            const bool has_rank = !parts.empty() && parse_rank(parts[2]);
            fixture.names[colour] = has_rank ? parts[1] : name;
            take_rank(fixture, colour, has_rank && value(side + "_rank").empty() ? parts[2] : value(side + "_rank"),
                      warnings_);
        }
        const auto stones = first_match(R"(^(?:h ?(\d)|even)$)", evened(cell("handicap")));
        take_typed(fixture.terms, "handicap", stones.empty() ? value("handicap") : stones[1]);
        for (const char* key : {"komi", "time"}) take_typed(fixture.terms, key, value(key));
        fixture.decision = parse_decision(value("result"));
        if (!fixture.decision && !value("result").empty() && !parse_result(value("result"))) {
            warnings_.add(fmt::format("the result at table {} of round {} is not like B+R, W or draw, and is left out",
                                      fixture.table, round_));
        }
        return fixture;
    }

    Headings headings_;
    int round_;
    Warnings& warnings_;
    std::map<int, int> tables_;  ///< In each round so far.
    Pairings pairings_;
};

}  // namespace

Pairings read_spreadsheet(const std::string& text, int round, Warnings& warnings) {
    const auto [rows, heading_row] = with_headings(text);
    RowReader reader(Headings(rows[heading_row]), round, warnings);
    for (std::size_t i = heading_row + 1; i < rows.size(); ++i) {
        try {
            reader.read(rows[i], i + 1);
        } catch (InputError& error) {
            error.locate(fmt::format("row {}", i + 1));
            throw;
        }
    }
    Pairings pairings = reader.pairings();
    if (pairings.fixtures.empty()) throw InputError(message("no row below the headings names both Black and White"));
    check_fixtures(pairings.fixtures, warnings);
    return pairings;
}

}  // namespace kiroku
