// Pairing files, as programs and people save them.

#include "firmware/tournament/pairing_file.hpp"

#include <fmt/format.h>

#include "engine/encoding.hpp"
#include "firmware/tournament/csv.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/pairing_files.hpp"

namespace kiroku::test {
namespace {

using testing::Contains;

struct ReadPairings {
    explicit ReadPairings(const std::string& bytes, const std::string& encoding = "")
        : pairings(PairingFile(bytes, encoding, warnings).read(1, warnings)) {
        for (const Fixture& game : pairings.fixtures) {
            const Terms terms = changed(Terms(), game.terms);
            games.push_back(fmt::format("{}/{} {} [{}] - {} [{}] H{} {}", game.round, game.table, game.names.black,
                                        terms.ranks.black, game.names.white, terms.ranks.white, terms.handicap,
                                        game.decision ? name(*game.decision) : "-"));
        }
    }

    Warnings warnings;
    Pairings pairings;
    std::vector<std::string> games;
};

std::string refusal_of_pairings(const std::string& bytes) {
    return refusal_of([&] { return ReadPairings(bytes); });
}

std::string gotha_with(std::string_view part, std::string_view by) {
    return replaced(gotha_sample, part, by);
}

TEST(OpenGotha, GivesEachRoundItsPlayersAndTerms) {
    const ReadPairings read(gotha_sample);
    EXPECT_THAT(read.games, ElementsAre("1/2 Ann Aki [3k] - Zoë Groß [1p] H0 draw",
                                        "1/10 Bo Ra O'Fuyu & Co [12k] - Işık Van Natsu [1d] H4 -",
                                        "2/2 Zoë Groß [1p] - Eli Haru [9k] H0 -"));
    EXPECT_EQ(read.pairings.terms, (Settings{{"event", "Winter Open"}, {"komi", 7.5}, {"time", "45m+15/5m"}}));
    EXPECT_EQ(read.pairings.size, 9);
    EXPECT_THAT(read.warnings.lines(), ElementsAre("Eli Haru has a bye in round 1"));
}

TEST(OpenGotha, HasFourKindsOfClock) {
    const auto clock = [](const char* system) {
        return notation(changed(Terms(), ReadPairings(gotha_with("CANBYOYOMI", system)).pairings.terms).time);
    };
    EXPECT_EQ(clock("SUDDENDEATH"), "45m");
    EXPECT_EQ(clock("FISCHER"), "45m+10s");
    EXPECT_EQ(clock("STDBYOYOMI"), "45m+1x30s");
    EXPECT_THAT(ReadPairings(gotha_with("\"45\"", "\"2700\"")).warnings.lines(),
                Contains(HasSubstr("clock is passed over")));
}

TEST(OpenGotha, GoesBackWithOnlyItsResultsChanged) {
    const auto filled = [](const std::string& bytes) {
        Warnings warnings;
        return PairingFile(bytes, "", warnings).filled_in([](const Fixture& game) {
            return game.decision.value_or(game.round == 1 ? Decision::white_by_forfeit : Decision::black);
        });
    };
    const std::string wanted =
        replaced(gotha_with("'RESULT_UNKNOWN'", "'RESULT_WHITEWINS_BYDEF'"), R"(<Game blackPlayer="GROSS)",
                 R"(<Game result="RESULT_BLACKWINS" blackPlayer="GROSS)");
    const std::vector<std::function<std::string(const std::string&)>> ways_to_save{
        [](const std::string& text) { return text; },
        [](const std::string& text) { return "\ufeff" + replaced(text, "\n", "\r\n"); },
        [](const std::string& text) { return encoded("\ufeff" + text, "UTF-16LE"); },
        [](const std::string& text) { return encoded(replaced(text, "UTF-8", "windows-1254"), "windows-1254"); }};
    for (const auto& saved : ways_to_save) {
        EXPECT_EQ(ReadPairings(saved(gotha_sample)).games, ReadPairings(gotha_sample).games);
        EXPECT_EQ(filled(saved(gotha_sample)), saved(wanted));
    }
}

TEST(OpenGotha, IsRefusedWithTheCause) {
    const std::string entity = R"([<!ENTITY secret SYSTEM "secret.txt">])";
    EXPECT_THAT(refusal_of_pairings(gotha_with(R"(SYSTEM "tournament.dtd")", entity)), HasSubstr("declares entities"));
    EXPECT_THAT(refusal_of_pairings(gotha_sample.substr(0, 700)), HasSubstr("line 14: the XML is damaged"));
    EXPECT_EQ(refusal_of_pairings(gotha_with("\"AKIANN", "\"NOBODY")), R"(line 14: "NOBODY" is not among the players)");
    EXPECT_EQ(refusal_of_pairings(gotha_with("\"10\" white", "\"2\" white")), "round 1 has two games at table 2");
    EXPECT_THAT(refusal_of_pairings(gotha_with("\"4\"", "\"40\"")), HasSubstr(R"(line 13: the handicap "40")"));
    EXPECT_THAT(refusal_of_pairings("<html/>"), HasSubstr("not an OpenGotha file"));
    EXPECT_THAT(refusal_of_pairings("<Tournament/>"), HasSubstr("no games"));
    EXPECT_THAT(refusal_of_pairings(replaced(std::string(200'001, 'x'), "x", "<a>")), HasSubstr("over 200000 tags"));
}

TEST(Spreadsheets, GiveTheSameRoundHoweverTheyWereSaved) {
    const std::string clean =
        "Table,Black,Black rank,White,White rank,Handicap\n1,\"Aki, Ann\",3k,Zoë Müller,1d,2\n2,Eli Haru,9k,René "
        "Fuyu,8k,0\n";
    const std::vector<std::string> wanted{"1/1 Aki, Ann [3k] - Zoë Müller [1d] H2 -",
                                          "1/2 Eli Haru [9k] - René Fuyu [8k] H0 -"};
    const std::string continental =
        "sep=;\nWinter Open;;\n\n Board ;WHITE;Rank;black;Rank;Hd;\n;;;;\n"
        "02;René  Fuyu;8 kyu;Eli Haru;9K;;\nTable 1;Zoë Müller;1 dan;Aki, Ann;3k;2,0;";
    const std::string pasted =
        "Black\tWhite\tH.A.\nAki, Ann (3k)\tZoë\u00a0Müller [1d]\tH2\n"
        "Black\tWhite\tH.A.\nEli Haru 9k\tRené Fuyu 8k\t-\nKim\tBYE\t\n";
    for (const std::string& bytes :
         {clean, "\ufeff" + replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), encoded(clean, "windows-1252"),
          encoded("\ufeff" + clean, "UTF-16LE"), continental, pasted}) {
        EXPECT_EQ(ReadPairings(bytes).games, wanted) << bytes;
    }
    EXPECT_THAT(ReadPairings(encoded("Black,White\n秋,冬", "shift_jis"), "shift_jis").games,
                ElementsAre("1/1 秋 [] - 冬 [] H0 -"));
}

TEST(Spreadsheets, SayWhatWasAssumedOrPassedOver) {
    EXPECT_THAT(
        ReadPairings("Black,Rank,White,Club,Result\nAnn,strong,Bo,X,1-0\nKim,,,,\n,,,Total,\n").warnings.lines(),
        ElementsAre(HasSubstr("\"Club\" is passed over"), HasSubstr("numbered from the top"),
                    HasSubstr("taken for round 1"), HasSubstr("the rank \"strong\" of Ann"),
                    HasSubstr("the result at table 1"), "Kim has a bye in round 1", HasSubstr("row 4 has no players")));
}

TEST(Spreadsheets, AreRefusedWithTheRowAndTheCause) {
    EXPECT_THAT(refusal_of_pairings("1,Ann,Bo\n"), HasSubstr("needs a row of headings"));
    EXPECT_THAT(refusal_of_pairings("Black,White\r\n\r\nAki, Ann,Bo\r\n"), HasSubstr("row 3: it has more cells"));
    EXPECT_EQ(refusal_of_pairings("Black,White\n\"Ann,Bo\nEli,Kim\n"), "row 2: a quotation mark is never closed");
    EXPECT_THAT(refusal_of_pairings("Black,White,Komi\nAnn,Bo,lots\n"), HasSubstr("row 2: the komi \"lots\""));
    EXPECT_EQ(refusal_of_pairings("Table,Black,White\n,Ann,Bo\n"), "row 2: it has no table");
    EXPECT_THAT(refusal_of_pairings("Black,White\nAnn,\n"), HasSubstr("no row below the headings names both"));
    EXPECT_THAT(refusal_of_pairings("Black,White,Black\nAnn,Bo,Eli\n"), HasSubstr("says what an earlier one does"));
    EXPECT_THAT(refusal_of_pairings("PK\x03\x04..."), HasSubstr("save it as CSV"));
    EXPECT_THAT(refusal_of_pairings(std::string(1'000'001, ',')), HasSubstr("over 1000000 cells"));
}

TEST(Spreadsheets, KeepNamesAsText) {
    for (const std::string name : {"=1+1", "+cmd", "-2", "@SUM(A1)", "007", "＝A1", "May 3", "TRUE"}) {
        EXPECT_EQ(as_text_cell(name), '\'' + name);
        EXPECT_EQ(from_text_cell(as_text_cell(name)), name);
    }
    for (const std::string name : {"Ann", "'t Hart", "秋"}) {
        EXPECT_EQ(from_text_cell(as_text_cell(name)), as_text_cell(name));
    }
}

}  // namespace
}  // namespace kiroku::test
