#include "ui/print/kifu.hpp"

#include "tests/support/matchers.hpp"
#include "tests/support/scratch.hpp"
#include "ui/print/figures.hpp"
#include "vision/input/picture_file.hpp"

namespace kiroku::test {
namespace {

using namespace std::string_literals;

/// The words of a game's PDF, each followed by a space.
std::string text_in(const ui::Kifu& kifu, const std::string& options = "") {
    const Scratch scratch;
    scratch.write("game.pdf", ui::kifu_pdf({kifu}));
    return scratch.run("pdftotext " + options + R"( game.pdf - | tr -s '\n\f ' ' ')").out;
}

ui::Kifu kifu_with(const Moves& moves, const Board& setup = Board(19)) {
    Record record{.terms = {.names = {"本因坊 <b>", "Ünal"}}, .setup = setup, .result = Result::from_lead(2.5)};
    for (const Move move : moves) record.entries.push_back({move});
    return ui::kifu_of(record, "2026-03-14");
}

Moves filling_the_board(int count) {
    Moves moves;
    for (int i = 0; i < count; ++i) moves.push_back({both_colours.at(i % 2), all_points(19).at(i % 361)});
    return moves;
}

TEST(Kifu, AMoveOnAPointThatWasUsedBecomesANote) {
    const auto figures = ui::figures_of(
        kifu_with(moves_from("Bab Waa Bba W- Baa Wii Bha Wgg Bib Wff Bia"), board_from(". . . . . . . . O", 9))
            .history);
    ASSERT_EQ(figures.size(), 1);
    EXPECT_THAT(figures[0].notes, ElementsAre(say::note_pass(4), say::note_at(5, 2), say::note_at(11, "J9")));
    EXPECT_EQ(figures[0].board[at("aa")], white);
    EXPECT_EQ(figures[0].numbers[at("aa")], 2);
}

TEST(Kifu, EachFigureHasAHundredMovesOnThePositionBeforeThem) {
    const ui::Kifu kifu = kifu_with(filling_the_board(201));
    const auto figures = ui::figures_of(kifu.history);
    ASSERT_EQ(figures.size(), 3);
    EXPECT_EQ(std::pair(figures[1].first, figures[1].last), std::pair(101, 200));
    EXPECT_EQ(figures[2].board.stone_count(), kifu.history[200].board().stone_count() + 1);
}

TEST(Kifu, APdfHasAPageForEachFigureAndNamesAsText) {
    const Scratch scratch;
    scratch.write("game.pdf", ui::kifu_pdf({kifu_with(filling_the_board(300))}));
    const std::string text = scratch.run("pdftotext game.pdf -").out;
    EXPECT_EQ(std::ranges::count(text, '\f'), 3);
    for (const char* words : {"本因坊", "<b>", "Ünal", "Black wins by 2.5", "2026-03-14", "201–300"}) {
        EXPECT_THAT(text, HasSubstr(words));
    }
}

TEST(Kifu, NoCharacterInANameBlanksAPrint) {
    for (const std::string& odd :
         {"\uffff"s, "\ufdd0"s, "\U0010fffe"s, "\xff"s, "\xed\xa0\x80"s, "\0"s, "\u2028\u2029\n"s}) {
        const std::string text = text_in(ui::kifu_of({.terms = {.names = {"Ku" + odd + "ro", "Shiro"}}}, ""));
        for (const char* words : {"Ku", "ro ", "Shiro", "Komi"}) EXPECT_THAT(text, HasSubstr(words)) << odd;
    }
}

TEST(Kifu, NoCharacterInARoundMovesTheDate) {
    const auto left_edge_of = [](const std::string& boxes, const std::string& word) {
        return std::stod(boxes.substr(boxes.rfind("xMin=", boxes.find(word)) + 6));
    };
    // NOLINTBEGIN(misc-misleading-bidirectional)
    for (const std::string round : {"3\xe2\x80\xae", "3\xe2\x81\xa7", "3\xe2\x80\x8f", "\u05d0", "\u0628"}) {
        const std::string boxes =
            text_in(ui::kifu_of({.terms = {.event = round, .round = round}}, "2026-03-14"), "-bbox");
        ASSERT_THAT(boxes, HasSubstr("2026-03-14"));
        EXPECT_LT(left_edge_of(boxes, "Round"), left_edge_of(boxes, "2026-03-14"));
    }
    // NOLINTEND(misc-misleading-bidirectional)
}

TEST(Kifu, CommentsFollowTheirFigureAndRunOnToFurtherPages) {
    ui::Kifu kifu = kifu_with(filling_the_board(101));
    std::string essay;
    for (int i = 0; i < 700; ++i) essay += "word" + std::to_string(i) + ' ';
    kifu.comments = {{0, "Before play"}, {100, essay + "\nThe end."}, {101, "Too slow"}};
    const std::string text = text_in(kifu, "-layout");
    for (int i = 0; i < 700; ++i) ASSERT_THAT(text, HasSubstr("word" + std::to_string(i) + ' '));
    EXPECT_THAT(text, testing::ContainsRegex("Before play 100 word0 .*The end.*Figure 2.*101 Too slow"));
    EXPECT_GT(ui::kifu_svg({kifu}).size(), 2 * ui::kifu_svg({kifu_with(filling_the_board(101))}).size());

    kifu.comments[0] = std::string(2000, '\n');
    EXPECT_THAT(refusal_of([&] { return ui::kifu_png({kifu}); }), HasSubstr("too long for one picture"));
    kifu.comments[0] = std::string(ui::most_comment_bytes, 'a');
    EXPECT_THAT(refusal_of([&] { return ui::kifu_pdf({kifu}); }), HasSubstr("at most 200 KB"));
}

TEST(Kifu, SeveralGamesAreEachPrintedUnderTheirOwnHeading) {
    const Scratch scratch;
    const std::vector games{kifu_with(filling_the_board(5)), ui::kifu_of({.terms = {.names = {"Kuro", "Shiro"}}}, "")};
    scratch.write("games.pdf", ui::kifu_pdf(games));
    EXPECT_THAT(scratch.run("pdftotext games.pdf -").out, testing::ContainsRegex("Ünal.*\f.*Shiro"));
}

TEST(Kifu, IsPrintedInTheLanguageAskedFor) {
    const Scratch scratch;
    scratch.write("game.sgf", "(;SZ[9]RU[Japanese]KM[6.5]RE[W+2.5];B[cc];W[])");
    const auto printed = [&](const std::string& tag) {
        return scratch.run("kiroku export game.sgf -o game.pdf --language " + tag + " && pdftotext game.pdf -");
    };
    EXPECT_THAT(printed("de").out,
                testing::AllOf(HasSubstr("Weiß gewinnt"), HasSubstr("Komi 6,5"), HasSubstr("2 Züge")));
    EXPECT_THAT(printed("ja").out, testing::AllOf(HasSubstr("コミ"), Not(testing::ContainsRegex("[a-z]"))));
    EXPECT_THAT(printed("tlh").err, HasSubstr("--language: the language must be one of"));
}

TEST(Kifu, AMoveInDoubtSaysSo) {
    EXPECT_THAT(text_in(ui::kifu_of({.entries = {{move_from("Bdd"), {.doubtful = true}}}}, "")), HasSubstr("Doubtful"));
}

TEST(Kifu, AnSvgDrawsEveryLetterOfANameThatLooksLikeMarkup) {
    const auto glyphs_with = [](const std::string& name) {
        const std::string svg = ui::kifu_svg({ui::kifu_of({.terms = {.names = {name, "Shiro"}}}, "")});
        int count = 0;
        for (auto at = svg.find("<use"); at != std::string::npos; at = svg.find("<use", at + 1)) ++count;
        return count;
    };
    EXPECT_EQ(glyphs_with("<b>K</b>"), glyphs_with("K") + 7);
}

TEST(Kifu, OneSheetHoldsAllFiguresUpToALimit) {
    EXPECT_GT(vision::decode_picture(ui::kifu_png({kifu_with(filling_the_board(150))})).original.height, 2000);

    EXPECT_THAT(refusal_of([] { return ui::kifu_png({kifu_with(filling_the_board(1300))}); }),
                HasSubstr("export a PDF"));
}

}  // namespace
}  // namespace kiroku::test
