// Lessons and languages on the whole appliance, through rendered pictures and its own server.

#include <fmt/format.h>

#include "firmware/json/values.hpp"
#include "tests/support/lessons.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/rig.hpp"
#include "tests/support/scratch.hpp"

namespace kiroku::test {
namespace {

class TeachingDevice : public testing::Test {
protected:
    /// Starts the appliance, with this as game 1 of its library.
    void open_with(const std::string& game) {
        scratch.write("given.sgf", game);
        scratch.prepare("kiroku import --data-dir games --settings /dev/null given.sgf");
        Config config{.folder = scratch / "games"};
        config.key = "the-key";
        rig = std::make_unique<Rig>(config);
    }

    [[nodiscard]] Json ask(const std::string& path, const std::string& body = "") const {
        const std::string post = body.empty() ? "" : "-d '" + body + "'";
        return Json::parse(scratch
                               .run(fmt::format("curl --noproxy '*' -H 'Authorization: Bearer the-key' {} "
                                                "'http://127.0.0.1:{}{}'",
                                                post, rig->port(), path))
                               .out);
    }

    void put(const Board& stones) { rig->lay_out(board = stones); }

    void put(const char* move) {
        Board stones = board;
        stones.set(move_from(move).point.value_or(Point()), move_from(move).colour);
        put(stones);
    }

    /// Does what the display asks until its first line is this, and gives all that it has said.
    std::vector<std::string> obey_until(const std::string& headline) {
        std::vector<std::string> said;
        for (;;) {
            const TableView view = rig->await(
                [&](const TableView& now) {
                    return said_by(now).starts_with(headline) || as_prompted(now, board).value_or(board) != board;
                },
                headline);
            said.push_back(said_by(view));
            if (said.back().starts_with(headline)) return said;
            put(as_prompted(view, board).value_or(board));
        }
    }

    Scratch scratch;
    std::unique_ptr<Rig> rig;
    Board board{9};
};

TEST_F(TeachingDevice, AProblemIsFailedPutBackAndSolved) {
    open_with("(;SZ[19]AW[aa][ba]AB[ab][bb](;B[cb];W[ca])(;B[ca]C[RIGHT]))");
    EXPECT_EQ(ask("/api/games/1/lesson", R"({"kind":"problem"})")["lesson"]["stage"], "set-up");
    EXPECT_EQ(obey_until("Black to play").size(), 4 + 1);
    put("Bcb");
    EXPECT_THAT(obey_until("Try again"),
                ElementsAre("White plays C9 / Put its stone on the board", "Try again / Lift 2 stones"));
    obey_until("Try again / Black to play");
    EXPECT_EQ(board, board_from("O O\nX X", 9));
    put("Bca");
    EXPECT_THAT(obey_until("Solved").front(), HasSubstr("Take off 2 white stones"));
    rig->press(ui::Button::bottom_right);
    rig->await([](const TableView& view) { return !view.lesson; }, "the end of the lesson");
    EXPECT_EQ(ask("/api/games").size(), 1);
}

TEST_F(TeachingDevice, AGameIsReplayed) {
    const std::string game = "(;SZ[9]RE[W+R];B[ee];W[ed];B[dd];W[ec];B[fd];W[de];B[dc];W[ef];B[fc];W[fe];B[eb])";
    open_with(game);
    EXPECT_EQ(ask("/api/games/1/lesson", R"({"kind":"replay"})")["message"]["headline"], "Black plays E5");
    EXPECT_THAT(obey_until("That was the last move"), testing::Contains("Take off 1 black stone / E5"));
    EXPECT_EQ(board, replay(imported(game)).board());
    EXPECT_EQ(ask("/api/games/1/lesson", R"({"kind":"replay","move":11})")["error"], "no move comes after move 11");
    EXPECT_EQ(ask("/api/games/7/lesson", R"({"kind":"replay"})")["error"], "there is no such game");
}

TEST_F(TeachingDevice, EachRequestHasItsOwnLanguageAndOnlyWordsChange) {
    open_with("(;SZ[9];B[ee])");
    const Json plain = ask("/api/commands", R"({"command":"settings","language":"ko","opponent":"B","level":0})");
    EXPECT_EQ(plain["language"], "ko");
    const TableView view =
        rig->await([](const TableView& now) { return now.prompt.kind == Prompt::Kind::place; }, "its move");
    EXPECT_EQ(view.record.terms.names.black, "Kiroku");
    Json english_table = ask("/api/table");
    Json german = ask("/api/table?lang=de");
    EXPECT_THAT(english_table["message"]["headline"].get<std::string>(), HasSubstr("Black plays"));
    EXPECT_THAT(german["message"]["headline"].get<std::string>(), HasSubstr("Schwarz"));
    for (const char* words : {"message", "actions"}) german[words] = english_table[words];
    EXPECT_EQ(german, english_table);
    EXPECT_THAT(ask("/api/commands?lang=ja", R"({"command":"settings","black_rank":"x"})")["error"].get<std::string>(),
                HasSubstr("段"));
    EXPECT_THAT(ask("/api/table?lang=tlh")["error"].get<std::string>(), HasSubstr("must be one of"));
}

}  // namespace
}  // namespace kiroku::test
