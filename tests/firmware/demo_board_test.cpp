#include "firmware/ogs/demo_board.hpp"

#include "firmware/http/client.hpp"
#include "tests/support/games.hpp"
#include "tests/support/matchers.hpp"

namespace kiroku::test {
namespace {

std::string relayed(ogs::DemoBoard& board, const Record& record) {
    std::string text;
    for (const Json& message : board.change_to(record)) {
        text += message.value("m", "delete") + (message.contains("t") ? '[' + message.value("t", "") + "] " : " ");
    }
    return text;
}

TEST(DemoBoards, LoseAWrongBranchAndAResultThatIsTakenBack) {
    ogs::DemoBoard board;
    EXPECT_EQ(relayed(board, game_with("Bcc Wgg B- Wee").record), "ccgg..ee ");
    Record record = game_with("Bcc Wgf B- Wee").record;
    record.result = parse_result("W+R");
    EXPECT_EQ(relayed(board, record), "ccgg delete ccgf..ee[White wins by resignation] ");
    EXPECT_EQ(relayed(board, record), "");
    EXPECT_EQ(relayed(board, game_with("Bcc Wgf B- Wee Bdd").record), "ccgf..ee[] ccgf..eedd ");
    EXPECT_EQ(relayed(board, game_with("Bcc").record), "ccgf delete ");
}

TEST(DemoBoards, GiveWhiteTheFirstMoveAfterAHandicapAsBlackSawIt) {
    Record record = game_with("Wab", {.black_seat = 2}).record;
    record.setup.set({at("cc"), at("gg")}, black);
    ogs::DemoBoard board;
    EXPECT_EQ(relayed(board, record), "!1ccggih ");
}

TEST(DemoBoards, AreAskedForInOgsTerms) {
    const Json request = ogs::demo_request(
        "Top",
        {.terms = {.rules = rules::ing, .names = {"Ann", ""}, .ranks = {"1k", "3p"}, .event = "Open", .round = "2"}});
    EXPECT_EQ(
        request.dump(),
        R"({"name":"Open, Top, round 2","rules":"ing","width":19,"height":19,"private":false,"komi_auto":"custom","komi":8.0,)"
        R"("black_name":"Ann","black_ranking":29,"black_pro":0,"white_name":"White","white_ranking":39,"white_pro":1})");
}

TEST(Sites, NeedHttpsUnlessTheyAreOnThisMachine) {
    EXPECT_EQ(net::parse_site(" HTTPS://Club.example/").address(), "https://club.example");
    EXPECT_EQ(net::parse_site("http://localhost:81").port, 81);
    EXPECT_THAT(refusal_of([] { return net::parse_site("http://club.example"); }), HasSubstr("https://"));
}

}  // namespace
}  // namespace kiroku::test
