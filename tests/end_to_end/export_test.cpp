// games, export and doctor, as commands.

#include "tests/support/games.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

class Stored : public testing::Test {
protected:
    Stored() {
        const Table counted = Table(board_from(finished_game)).play("B- W-").press(command::Accept{});
        const Table named =
            Table().press(Settings{{"black", "Kuro"}, {"white", "Shiro"}, {"black_seat", 1}}).play("Bab");
        Library library(scratch / "data");
        file_games(library, {counted.game(), named.game()});
    }

    Scratch scratch;
};

TEST_F(Stored, GamesAreListedNewestFirstWithoutBlankOnes) {
    EXPECT_THAT(
        scratch.run("kiroku games --data-dir data --json").out,
        testing::MatchesRegex(R"(\{"id":"2",[^{]*"moves":1,"result":null[^{]*\{"id":"1",[^{]*"result":"W\+5.5"[^{]*)"));
    EXPECT_THAT(scratch.run("kiroku games --data-dir data --player kuro").out,
                testing::MatchesRegex(" +2 .*unfinished +Kuro - Shiro\n"));
    EXPECT_THAT(scratch.run("kiroku games --data-dir none").err, HasSubstr("no such folder"));
}

TEST_F(Stored, AGameIsExportedFromBlacksSeatAndCountedAgainIfAsked) {
    scratch.prepare("kiroku export 2 -o 2.sgf --data-dir data && kiroku export 1 -o 1.SGF --data-dir data --komi 0.5");
    EXPECT_THAT(scratch.read("2.sgf"), HasSubstr(";B[ha]"));
    EXPECT_THAT(scratch.read("1.SGF"), HasSubstr("RE[B+0.5]"));
}

TEST_F(Stored, EachKindOfFileIsWrittenFromAnIdOrFromSgf) {
    scratch.prepare("kiroku export 1 -o 1.sgf --data-dir data");
    for (const auto& [name, start] : {std::pair{"a.pdf", "%PDF"}, {"a.svg", "<?xml"}, {"a.png", "\x89PNG"}}) {
        for (const std::string game : {"1", "1.sgf"}) {
            scratch.prepare("rm -f a.*; kiroku export " + game + " --data-dir data -o " + name);
            EXPECT_THAT(scratch.read(name), testing::StartsWith(start));
        }
    }
}

TEST_F(Stored, AnotherProgramsSgfKeepsItsCommentsAndVariations) {
    scratch.write("in.sgf", "(;CA[ISO-8859-1]SZ[9]PB[J\xf6rg]C[a \\] b];B[cc](;W[tt]XX[1][2])(;W[dd];B[ee]))(;B[aa])");
    scratch.prepare("kiroku export in.sgf -o out.sgf");
    EXPECT_THAT(scratch.read("out.sgf"),
                HasSubstr("PB[Jörg]C[a \\] b]\n;B[cc]\n(;W[]XX[1][2])\n(;W[dd]\n;B[ee]))\n(;FF[4]"));
}

TEST_F(Stored, APrintOfAFileHasItsMainLinesCommentsAndSaysWhatItLeavesOut) {
    scratch.write("in.sgf",
                  "(;SZ[9]KM[7]RU[Our own]PC[Library]TM[600]OT[3x20 byo-yomi];B[cc]C[Bold](;W[dd])(;W[ee]C[Aside]))");
    EXPECT_THAT(scratch.run("kiroku export in.sgf -o out.pdf").err, HasSubstr("in.sgf: variations are not printed"));
    const std::string text = scratch.run("pdftotext out.pdf -").out;
    for (const char* words : {"Bold", "Our own", "Library", "10m+3x20s"}) EXPECT_THAT(text, HasSubstr(words));
    EXPECT_THAT(text, Not(HasSubstr("Aside")));
}

TEST_F(Stored, AFailedExportNamesTheCauseAndReplacesNothing) {
    scratch.write("old.sgf", "old");
    scratch.write("bad.sgf", "(;SZ[9];B[zz])");
    for (const auto& [arguments, cause] : {std::pair{"9 -o old.sgf", "there is no game 9"},
                                           {"1 -o old.doc", "must end in"},
                                           {"bad.sgf -o old.sgf", "bad.sgf: line 1"}}) {
        const Scratch::Run run = scratch.run(std::string("kiroku export --data-dir data ") + arguments);
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr(cause));
    }
    EXPECT_EQ(scratch.read("old.sgf"), "old");
}

TEST_F(Stored, TheDoctorSaysWhatIsWrongAndHowToMendIt) {
    scratch.write("kiroku.toml",
                  "camera.name = 'no such'\ndevices = {panel = '/no/fb', buttons = 'none', buzzer = "
                  "'none'}\nstorage.folder = 'data'");
    const Scratch::Run run = scratch.run("kiroku doctor --json --settings kiroku.toml");
    EXPECT_EQ(run.status, 1);
    for (const char* part :
         {R"({"check":"storage","ok":true,"finding":"data: 2 games)", R"({"check":"camera","ok":false)",
          R"("ok":false,"finding":"/no/fb: No such file or directory","advice":"Run sudo kiroku-set-up)",
          R"({"check":"fonts","ok":true)", "GNU Go plays"}) {
        EXPECT_THAT(run.out, HasSubstr(part));
    }
}

TEST_F(Stored, TheDoctorKnowsThatWifiNeedsACountry) {
    scratch.write("nmcli", "#!/bin/sh\ncase $* in *radio*) cat radio;; *) echo wlan0:wifi:disconnected:;; esac\n");
    scratch.prepare("chmod +x nmcli");
    const auto finding = [&](const std::string& radio, const std::string& settings) {
        scratch.write("radio", radio + '\n');
        scratch.write("kiroku.toml", "camera.name = 'none'\nprogram.command = ['false']\n" + settings);
        return scratch.run("PATH=$PWD:$PATH kiroku doctor --settings kiroku.toml | grep -A 1 '  wifi  '").out;
    };
    EXPECT_THAT(finding("disabled", "network.hotspot = true"), HasSubstr("sudo raspi-config nonint do_wifi_country"));
    EXPECT_THAT(finding("enabled", "network.hotspot = true"), testing::StartsWith("ok "));
    EXPECT_THAT(finding("enabled", "wifi.password = '12345678'"), HasSubstr("but no name"));
    EXPECT_THAT(finding("disabled", ""), testing::StartsWith("ok "));
    EXPECT_THAT(finding("enabled", "wifi.name = 'Club'"), HasSubstr("FAIL  wifi      the table is not on Club"));
}

}  // namespace
}  // namespace kiroku::test
