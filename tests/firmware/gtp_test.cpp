#include "firmware/opponent/gtp.hpp"

#include "firmware/opponent/gtp_terms.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/scratch.hpp"

namespace kiroku::test {
namespace {

/// A program that agrees to everything, and runs some shell when it is asked for a move.
ProgramOptions program_that(const std::string& on_genmove, const std::string& log = "/dev/null", double patience = 60) {
    return {{"sh", "-c",
             "while read -r line; do echo \"$line\" >>" + log + "; case $line in genmove*) " + on_genmove +
                 R"(;; *) printf '= Sh\r\n\r\n';; esac; done)"},
            Seconds(patience)};
}

std::string answer_of(GtpProgram& program, const Record& record = {.setup = Board(9)}) {
    const auto said = program.ask(record, white).answer;
    if (const Move* move = std::get_if<Move>(&said)) return text_of({*move});
    const auto* failure = std::get_if<command::ProgramAnswer::Failure>(&said);
    return failure != nullptr ? failure->cause : "resigns";
}

std::string answer_of(const ProgramOptions& options) {
    GtpProgram program(options);
    return answer_of(program);
}

TEST(Gtp, TheProgramIsToldTheWholeGame) {
    const Scratch scratch;
    GtpProgram program(program_that(R"(printf '= j1\n\n')", scratch / "log"));
    EXPECT_EQ(answer_of(program, {.terms = {.handicap = 2, .level = 3},
                                  .setup = board_from("X X", 9),
                                  .entries = {{move_from("Wcc")}, {move_from("B-")}}}),
              "Wii");
    EXPECT_EQ(scratch.read("log"),
              "name\nboardsize 9\nclear_board\nkomi 0.5\nlevel 3\n"
              R"(kata-set-rules {"ko":"SIMPLE","scoring":"TERRITORY","tax":"SEKI","suicide":false,"hasButton":false,)"
              R"("whiteHandicapBonus":"0","friendlyPassOk":false})"
              "\n"
              "play B A9\nplay B B9\nplay W C7\nplay B pass\ngenmove W\n");
}

/// A program that always plays E5, and refuses the commands that match a shell pattern.
class FussyProgram {
public:
    explicit FussyProgram(const std::string& refused = "nothing")
        : program_({{"sh", "-c",
                     "while read -r line; do echo \"$line\" >>" + (scratch_ / "log").string() + "; case $line in " +
                         refused + R"() printf '? no\n\n';; *) printf '= E5\n\n';; esac; done)"}}) {}

    /// Asks for White's move. Gives those commands that start as a regular expression says, and any failure.
    std::string told(const std::string& commands, const Terms& terms, std::string_view moves = "",
                     const Board& setup = Board(9)) {
        Record record{.terms = terms, .setup = setup};
        for (const Move move : moves_from(moves)) record.entries.push_back({move});
        scratch_.write("log", "");
        const std::string answer = answer_of(program_, record);
        return scratch_.run("grep -E '^(" + commands + ")' log | tr '\\n' ';'").out + (answer == "Wee" ? "" : answer);
    }

private:
    Scratch scratch_;
    GtpProgram program_;
};

TEST(Gtp, KataGoIsToldTheRulesExactly) {
    const auto told = [](const Rules& rules) { return FussyProgram().told("kata-set-rules|kgs-rules", {rules}); };
    EXPECT_EQ(told(rules::tromp_taylor),
              R"(kata-set-rules {"ko":"POSITIONAL","scoring":"AREA","tax":"NONE","suicide":true,"hasButton":false,)"
              R"("whiteHandicapBonus":"0","friendlyPassOk":false};)");
    EXPECT_EQ(told(rules::aga),
              R"(kata-set-rules {"ko":"SITUATIONAL","scoring":"AREA","tax":"NONE","suicide":false,"hasButton":false,)"
              R"("whiteHandicapBonus":"0","friendlyPassOk":true};)");
}

TEST(Gtp, AnotherProgramIsToldTheNearestRulesThatItKnows) {
    EXPECT_EQ(FussyProgram("kata*").told("kgs-rules", {rules::korean}), "kgs-rules japanese;");
    EXPECT_EQ(FussyProgram("kata*").told("kgs-rules", {rules::ing}), "kgs-rules new_zealand;");
    EXPECT_EQ(FussyProgram("kata*|*rules*").told("kgs-rules", {rules::aga}), "kgs-rules aga;kgs-rules chinese;");
}

TEST(Gtp, GnuGoIsStartedWithTheRulesBeforeItsOwnOptions) {
    EXPECT_THAT(gtp::command_line({"/usr/games/gnugo", "--simple-ko"}, rules::new_zealand),
                ElementsAre("/usr/games/gnugo", "--chinese-rules", "--situational-superko", "--allow-all-suicide",
                            "--simple-ko"));
    EXPECT_THAT(gtp::command_line({"gnugo"}, rules::chinese),
                ElementsAre("gnugo", "--chinese-rules", "--positional-superko"));
    EXPECT_THAT(gtp::command_line({"gnugo"}, rules::japanese), ElementsAre("gnugo"));
    EXPECT_THAT(gtp::command_line({"katago", "gtp"}, rules::new_zealand), ElementsAre("katago", "gtp"));
}

TEST(Gtp, TheKomiHoldsThePointsForHandicapStonesAndForATie) {
    EXPECT_EQ(FussyProgram().told("komi", {.rules = rules::chinese, .handicap = 4}), "komi 4.5;");
    EXPECT_EQ(FussyProgram().told("komi", {.rules = rules::aga, .handicap = 4}), "komi 3.5;");
    EXPECT_EQ(FussyProgram().told("komi", {.rules = rules::new_zealand, .handicap = 4}), "komi 0;");
    EXPECT_EQ(FussyProgram().told("komi", {.rules = rules::ing}), "komi 7.5;");
}

TEST(Gtp, AKomiThatIsRefusedIsRoundedAndThenLimited) {
    EXPECT_EQ(FussyProgram().told("komi", {.komi = 3.75}), "komi 3.75;");
    EXPECT_EQ(FussyProgram("komi*.?5").told("komi", {.komi = 3.75}), "komi 3.75;komi 3.5;");
    EXPECT_EQ(FussyProgram("komi*.?5").told("komi", {.komi = -0.25}), "komi -0.25;komi -0.5;");
    EXPECT_EQ(FussyProgram("komi*500").told("komi", {.komi = -500}), "komi -500;komi -150;");
    EXPECT_EQ(FussyProgram("komi*").told("komi", {}), "komi 6.5;it refused \"komi 6.5\": no");
}

TEST(Gtp, AGameThatOnlyGrewIsNotSetUpAgain) {
    FussyProgram program;
    EXPECT_EQ(program.told("clear|play", {}, "Bcc"), "clear_board;play B C7;");
    EXPECT_EQ(program.told("", {.names = {"Ann", "Sh"}}, "Bcc Wee Bgg"), "play B G3;genmove W;");
    EXPECT_EQ(program.told("", {}, "Bcc Wee Bgg Wee B-"), "play B pass;genmove W;");
}

TEST(Gtp, AnyOtherChangeSetsTheGameUpAgain) {
    const auto told_next = [](const auto&... game) {
        FussyProgram program;
        program.told("", {}, "Bcc");
        return program.told("clear|play", game...);
    };
    EXPECT_EQ(told_next(Terms(), "Bcc"), "clear_board;play B C7;");
    EXPECT_EQ(told_next(Terms(), "Bcc Wff Bgg"), "clear_board;play B C7;play W F4;play B G3;");
    for (const Terms& terms : {Terms{.rules = rules::chinese, .komi = 6.5}, Terms{.komi = 5}, Terms{.level = 2}}) {
        EXPECT_EQ(told_next(terms, "Bcc Wee Bgg"), "clear_board;play B C7;play W E5;play B G3;");
    }
    EXPECT_EQ(told_next(Terms(), "Bcc Wee", board_from("X", 9)), "clear_board;play B A9;play B C7;play W E5;");
}

TEST(Gtp, AProgramThatIsStartedAgainIsToldTheWholeGame) {
    FussyProgram program("genmove*");
    program.told("", {}, "Bcc");
    EXPECT_THAT(program.told("clear|play", {}, "Bcc"), HasSubstr("clear_board;play B C7;"));
}

TEST(Gtp, AMoveThatIsRefusedIsShownByTheStonesAndPrisonersThatItLeaves) {
    FussyProgram program("'play B B9'");
    const Board corner = board_from("X . O\nO O .", 9);
    EXPECT_THAT(program.told("clear|komi|play", {}, "Bba Wii B-", corner),
                EndsWith("play B B9;clear_board;komi 8.5;play W C9;play W A8;play W B8;play W J1;play B pass;"));
    EXPECT_EQ(program.told("", {}, "Bba Wii B- Wee Bgg", corner), "play B G3;genmove W;");
}

TEST(Gtp, AProgramThatRefusesTheStonesTooHasFailed) {
    EXPECT_THAT(FussyProgram("play*").told("", {}, "Bcc Wgg Bgc"), EndsWith("it refused \"play B C7\": no"));
}

TEST(Gtp, AProgramMayBeAskedToKeepToATime) {
    const Scratch scratch;
    ProgramOptions options = program_that(R"(printf '= E5\n\n')", scratch / "log");
    options.thinking = Seconds(15);
    EXPECT_EQ(answer_of(options), "Wee");
    EXPECT_THAT(scratch.read("log"), EndsWith("\ntime_settings 0 15 1\ngenmove W\n"));
}

TEST(Gtp, ItMayPassOrResign) {
    EXPECT_EQ(answer_of(program_that(R"(printf '= PASS\n\n')")), "W-");
    EXPECT_EQ(answer_of(program_that(R"(printf '= resign\n\n')")), "resigns");
}

TEST(Gtp, AProgramThatHangsDiesOrRavesGivesTheCause) {
    EXPECT_EQ(answer_of(program_that("sleep 600", "/dev/null", 0.3)), "it did not answer in time");
    EXPECT_EQ(answer_of(program_that("echo =; yes", "/dev/null", 0.3)), "it did not answer in time");
    EXPECT_EQ(answer_of(program_that("exit")), "it has stopped");
    EXPECT_EQ(answer_of(program_that("cat /dev/zero")), "its answer is too long");
    EXPECT_EQ(answer_of(program_that(R"(printf '= Z99\n\n')")), "it answered \"z99\"");
    EXPECT_EQ(answer_of(program_that(R"(printf 'h\377llo\n')")), "it answered \"h?llo\"");
    EXPECT_EQ(answer_of(program_that(R"(printf '? no\n\n')")), "it refused \"genmove W\": no");
    EXPECT_THAT(answer_of({{"/no/such/program"}}), HasSubstr("cannot start /no/such/program"));
}

TEST(Gtp, AProgramsChatterStaysOutOfTheLogUnlessItFails) {
    testing::internal::CaptureStderr();
    EXPECT_EQ(answer_of(program_that(R"(seq 300000 >&2; printf '= E5\n\n')")), "Wee");
    EXPECT_EQ(answer_of(program_that("echo no model >&2; exit")), "it has stopped");
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "kiroku: the program's last words: no model\n");
}

TEST(Gtp, AProgramThatDiedIsStartedAgain) {
    const Scratch scratch;
    const std::string mark = scratch / "mark";
    GtpProgram program(program_that("[ -e " + mark + " ] || { touch " + mark + R"(; exit; }; printf '= E5\n\n')"));
    EXPECT_EQ(answer_of(program), "it has stopped");
    EXPECT_EQ(answer_of(program), "Wee");
}

}  // namespace
}  // namespace kiroku::test
