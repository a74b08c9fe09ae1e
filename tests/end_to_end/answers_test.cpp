// The subcommands that answer for each of several files: scan, check and score.

#include <sstream>

#include <nlohmann/json.hpp>

#include "engine/sgf/writer.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/pictures.hpp"
#include "vision/input/codecs.hpp"

namespace kiroku::test {
namespace {

using nlohmann::json;

class Answers : public testing::Test {
protected:
    Answers() { scratch.write("done.sgf", sgf::write({.setup = board}, "2026-01-01")); }

    void take_photo() const { scratch.write("done.jpg", vision::encode_jpeg(photo_of(board))); }

    [[nodiscard]] std::vector<json> ask(const std::string& words, int status = 0) const {
        const auto run = scratch.run("kiroku " + words + " --json");
        EXPECT_EQ(run.status, status) << run.err;
        std::istringstream out(run.out);
        std::vector<json> answers;
        for (std::string line; std::getline(out, line);) answers.push_back(json::parse(line));
        return answers;
    }

    const Scratch scratch;
    const Board board = board_from(finished_game);
};

TEST_F(Answers, ScanGoesOnAfterAFailureAndTheWorstStatusWins) {
    take_photo();
    scratch.write("wall.jpg", vision::encode_jpeg(cv::Mat(200, 200, CV_8UC3, cv::Scalar::all(128))));
    EXPECT_THAT(ask("scan wall.jpg done.jpg", 1).at(0).at("error").get<std::string>(), HasSubstr("no Go board"));
    const auto answers = ask("scan gone.jpg wall.jpg done.jpg", 2);
    EXPECT_EQ(answers.at(0), (json{{"file", "gone.jpg"}, {"error", "no such file"}, {"warnings", json::array()}}));
    EXPECT_EQ(answers.at(2).at("rows"), json(rows(board)));
    EXPECT_EQ(answers.at(2).at("corners").size(), 4);
}

TEST_F(Answers, CheckListsIllegalMovesUnderTheRulesGiven) {
    scratch.write("game.sgf", "(;SZ[9]PB[Kuro]AB[ab][bb][ca]AW[aa];W[ba];B[ee])");
    const json answer = ask("check game.sgf", 1).at(0);
    EXPECT_EQ(answer.at("illegal"), json::parse(R"([{"number":1,"reason":"suicide"}])"));
    EXPECT_EQ(answer.at("moves"), 2);
    EXPECT_EQ(answer.at("black"), "Kuro");
    EXPECT_EQ(ask("check game.sgf --rules new-zealand").at(0).at("komi"), 7);
}

TEST_F(Answers, ScoreFindsOrTakesTheDeadStones) {
    const json answer = ask("score done.sgf").at(0);
    EXPECT_EQ(answer.at("result"), "W+5.5");
    EXPECT_EQ(answer.at("dead"), json::array({"bb"}));
    EXPECT_EQ(answer.at("items").at(0), json::parse(R"({"item":"territory","B":24,"W":24})"));
    EXPECT_EQ(ask("score done.sgf --dead none").at(0).at("result"), "W+14.5");
    EXPECT_EQ(ask("score done.sgf --dead B8 --komi 1").at(0).at("result"), "0");
    EXPECT_EQ(ask("score done.sgf --dead A1", 2).at(0).at("error"), "there is no stone at A1");
    EXPECT_THAT(scratch.run("kiroku score done.sgf").out, HasSubstr("White wins by 5.5"));
}

TEST_F(Answers, ScoreTakesAPhoto) {
    take_photo();
    EXPECT_EQ(ask("score done.jpg --black-prisoners 6").at(0).at("result"), "B+0.5");
}

TEST_F(Answers, WarningsGoIntoTheJsonOrElseToStandardError) {
    scratch.write("two.sgf", "(;SZ[9]PB[\xb6\xc2])(;SZ[9])");
    EXPECT_THAT(
        ask("check two.sgf").at(0).at("warnings").get<std::vector<std::string>>(),
        ElementsAre(HasSubstr("--encoding"), HasSubstr("2 games"), HasSubstr("no rules"), HasSubstr("no komi")));
    EXPECT_EQ(scratch.run("kiroku check two.sgf --json").err, "");
    EXPECT_EQ(scratch.run("kiroku check two.sgf --encoding Big5 --rules aga --komi 7").err,
              "kiroku: two.sgf: the file holds 2 games, and only the first is read\n");
    EXPECT_EQ(ask("check done.sgf").at(0).at("warnings"), json::array());
    EXPECT_THAT(scratch.run("kiroku check two.sgf --encoding chinees").err, HasSubstr("is not an encoding, like"));
}

TEST_F(Answers, AnotherFormatIsNamedInTheRefusal) {
    scratch.write("game.gib", "\\HS\n\\[GAMEBLACKNAME=\xc8\xe6\\]\n\\HE\n");
    EXPECT_THAT(ask("score game.gib", 2).at(0).at("error").get<std::string>(), HasSubstr("this file is GIB"));
    take_photo();
    EXPECT_THAT(scratch.run("kiroku check done.jpg").err,
                testing::MatchesRegex("kiroku: done.jpg: this is not text[^\n]*\n"));
}

TEST_F(Answers, OptionsTakeValuesAsPeopleTypeThem) {
    EXPECT_EQ(ask("score done.sgf --komi 0,5 --size 9x9 --dead 'b8, B8' --black-prisoners 010").at(0).at("result"),
              "B+10.5");
    EXPECT_THAT(scratch.run("kiroku check done.sgf --komi '6 5'").err,
                HasSubstr("--komi: it must be a number, like 6.5"));
    EXPECT_THAT(scratch.run("kiroku check done.sgf --size 9x13").err, HasSubstr("like 9 or 9x9"));
}

TEST_F(Answers, BadUsageIsStatusTwo) {
    for (const char* words : {"", "fly", "scan", "check done.sgf --rules house", "check done.sgf --komi nan",
                              "scan x --size 12", "check done.sgf --handicap 10"}) {
        const auto run = scratch.run(std::string("kiroku ") + words);
        EXPECT_EQ(run.status, 2) << words;
        EXPECT_THAT(run.err, Not(IsEmpty())) << words;
    }
    EXPECT_EQ(scratch.run("kiroku --help").status, 0);
}

TEST_F(Answers, CheckWarnsOfAGameThatBeginsOrEndsOutOfTurnAndCallsItLegal) {
    const auto warnings = [&](const std::string& game) {
        scratch.write("odd.sgf", "(;SZ[9]KM[0.5]" + game + ")");
        return ask("check odd.sgf").at(0)["warnings"].dump();
    };
    EXPECT_THAT(warnings("RU[Japanese];W[cc];B[gg]"), HasSubstr("move 1: White began"));
    EXPECT_THAT(warnings("RU[Japanese]HA[2]AB[gc][cg];B[ee];W[gg]"), HasSubstr("move 1: After the handicap"));
    EXPECT_THAT(warnings("RU[MindLounge];B[cc];W[];B[];W[gg];B[ee]"), HasSubstr("move 4: Under these rules"));
    EXPECT_EQ(warnings("RU[Japanese];B[cc];W[];B[];W[gg]"), "[]");
    EXPECT_EQ(warnings("RU[Chinese]HA[2];B[gc];B[cg];W[gg]").find("move"), std::string::npos);
}

}  // namespace
}  // namespace kiroku::test
