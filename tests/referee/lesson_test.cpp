// Lessons on the real board.

#include "engine/dice.hpp"
#include "engine/lessons/first_lessons.hpp"
#include "engine/sgf/writer.hpp"
#include "tests/support/fingers.hpp"
#include "tests/support/lessons.hpp"
#include "tests/support/matchers.hpp"

namespace kiroku::test {
namespace {

using command::InLesson;
using Step = InLesson::Step;

/// Black takes two stones at ca. At cb instead, White runs.
constexpr const char* two_stones =
    "(;SZ[9]AW[aa][ba]AB[ab][bb](;B[cb];W[ca]C[Wrong])(;B[da];W[ee];B[ca]C[RIGHT])(;B[ca]C[Correct!]))";
constexpr const char* short_game = "(;SZ[9]RE[B+R];B[ab];W[aa];B[ba];W[ee];B[];W[gg];B[cc])";

Table laid_out(const command::StartLesson& start, Table table = Table()) {
    return obey_prompts(table.press(start));
}

Table at_the_problem() {
    return laid_out(starting(two_stones, Lesson::Kind::problem));
}

TEST(Lessons, AreLaidOutStoneByStoneInAnyOrder) {
    Table table = Table(board_from("X . . . O", 9)).press(starting(two_stones, Lesson::Kind::problem));
    EXPECT_EQ(said_by(table.view()), "Lift 2 stones / Make the board match the picture");
    EXPECT_EQ(said_by(table.change("aa ea").view()), "Put a white stone on A9 / 4 stones to lay out");
    EXPECT_EQ(said_by(table.change("Bbb Wba").view()), "Put a white stone on A9 / 2 stones to lay out");
    EXPECT_EQ(table.change("Baa").prompt(), "restore aa");
    EXPECT_EQ(said_by(table.change("Waa Bab").view()), "Black to play / ");
}

TEST(Lessons, AProblemIsAnsweredFromItsFileFailedPutBackAndSolved) {
    Table table = at_the_problem().play("Bcb");
    EXPECT_EQ(table.prompt(), "place ca");
    EXPECT_EQ(said_by(table.play("Wca").view()), "Try again / Lift 2 stones");
    EXPECT_EQ(said_by(table.change("ca cb").view()), "Try again / Black to play");
    EXPECT_EQ(table.play("Bda Wee").change("Bca").prompt(), "remove aa ba");
    EXPECT_EQ(said_by(table.change("aa ba").view()), "Solved / ");
    EXPECT_EQ(said_by(at_the_problem().play("Bca").view()), "Solved / ");
}

TEST(Lessons, AMoveThatTheFileLacksIsTriedAgainAtOnce) {
    EXPECT_EQ(said_by(at_the_problem().play("Bgg").view()), "Try again / Lift G3");
    EXPECT_EQ(said_by(at_the_problem().press(command::Pass{}).view()), "Try again / Black to play");
}

TEST(Lessons, CapturedStonesArePutBackForAnotherTry) {
    Table table = laid_out(starting("seki")).play("Bai Wei");
    EXPECT_EQ(said_by(table.view()), "Try again / Lift E1");
    EXPECT_EQ(said_by(table.change("ei").view()), "Try again / Put a black stone on B1");
    EXPECT_EQ(said_by(obey_prompts(table).press(command::Pass{}).view()), "Solved / ");
}

TEST(Lessons, AClumsyHandIsNoMove) {
    EXPECT_EQ(at_the_problem().change("bb Bcc").prompt(), "restore bb cc");
    EXPECT_EQ(at_the_problem().play("Wca").prompt(), "restore ca");
    EXPECT_EQ(at_the_problem().play("Bcb Wgg").prompt(), "restore gg");
    EXPECT_EQ(at_the_problem().see_as("gg", {.stone = black, .confidence = 0.6F}).prompt(), "none");
    Table early = at_the_problem().change("aa ba");
    EXPECT_EQ(early.prompt(), "none");
    EXPECT_EQ(said_by(early.change("Bca").view()), "Solved / ");
}

TEST(Lessons, AnIllegalMoveIsExplainedAndCostsNothing) {
    EXPECT_EQ(said_by(laid_out(starting("suicide")).change("Beh").view()),
              "Suicide: lift E2 / A stone needs a liberty, unless it captures");
    Table ko = laid_out(starting("ko"));
    EXPECT_EQ(ko.change("Bch bh").wait(10).prompt(), "illegal ko ch");
    EXPECT_EQ(said_by(obey_prompts(obey_prompts(ko).wait(10)).play("Bce Wbe Bch").view()), "Solved / ");
}

TEST(Lessons, AHintShowsTheWay) {
    EXPECT_EQ(said_by(at_the_problem().press(InLesson{Step::hint}).view()), "Black plays D9 / Hint");
    EXPECT_EQ(said_by(laid_out(starting("seki")).press(InLesson{Step::hint}).view()), "Pass / Hint");
    EXPECT_EQ(sorted(laid_out(starting("liberties")).play("Bcf").view().hints.liberties), "bg ch dg");
}

TEST(Lessons, AGameIsReplayedWithItsCapturesAndPasses) {
    Table table = Table().press(starting(short_game, Lesson::Kind::replay));
    EXPECT_EQ(said_by(table.view()), "Black plays A8 / Move 1 of 7");
    EXPECT_EQ(table.play("Bab Waa").change("Bba").prompt(), "remove aa");
    EXPECT_EQ(said_by(table.change("aa").play("Wee").view()), "White plays G3 / Black passed");
    EXPECT_EQ(table.press(InLesson{Step::back}).prompt(), "restore ee");
    EXPECT_EQ(said_by(obey_prompts(table).view()), "That was the last move / Black wins by resignation");
    EXPECT_EQ(table.stones(), replay(imported(short_game)).board());
}

TEST(Lessons, EachGuessCountsOnce) {
    Table table = laid_out(starting(short_game, Lesson::Kind::guess, 2, black));
    EXPECT_EQ(said_by(table.view()), "Where does Black play? / Move 3 of 7");
    EXPECT_EQ(said_by(table.play("Bba").view()), "White plays E5 / Well guessed: 1 of 1");
    EXPECT_EQ(said_by(obey_prompts(table).play("Bdd").view()), "Lift D6 / Not this time: 1 of 2");
    EXPECT_EQ(said_by(table.change("dd").view()), "Black plays C7 / Not this time: 1 of 2");
    EXPECT_EQ(said_by(table.play("Bcc").view()), "That was the last move / Guessed: 1 of 2");
}

TEST(Lessons, AGameStartsFromAPositionWithItsPrisoners) {
    Table table = laid_out(starting(short_game, Lesson::Kind::position, 4));
    EXPECT_FALSE(table.view().lesson);
    EXPECT_EQ(table.play("Bcc Wgg").moves(), "Bcc Wgg");
    EXPECT_EQ(sorted(table.record().setup.stones(black)), "ab ba");
    EXPECT_EQ(table.view().prisoners.black, 1);
    EXPECT_EQ(table.alarms(), 0);
}

TEST(Lessons, SaveTheGameInPlayAndLeaveNothingInTheNext) {
    Table table = laid_out(starting("capture"), Table().play("Bcc Wgg Bgc Wdc Bee")).play("Bch");
    ASSERT_EQ(table.filed_games().size(), 1);
    EXPECT_EQ(text_of(table.filed_games()[0].record.moves()), "Bcc Wgg Bgc Wdc Bee");
    EXPECT_EQ(table.press(InLesson{Step::end}).wait(20).prompt(), "none");
    EXPECT_THAT(said_by(table.view()), HasSubstr("Clear the board"));
    EXPECT_EQ(table.clear().play("Bcf Wgg").moves(), "Bcf Wgg");
    EXPECT_EQ(table.record().setup, Board(9));
    EXPECT_EQ(table.filed_games().size(), 1);
}

TEST(Lessons, MakeWayForAGameThoughNobodyEndsThem) {
    Table solved = laid_out(starting("liberties")).play("Bcf").clear();
    EXPECT_EQ(said_by(solved.view()), "Solved / ");
    EXPECT_EQ(solved.play("Bee Wcc Bgg").moves(), "Bee Wcc Bgg");
    Table left = at_the_problem().wait(1790);
    EXPECT_TRUE(left.view().lesson);
    EXPECT_EQ(left.wait(20).clear().play("Bee Wcc").moves(), "Bee Wcc");
}

TEST(Lessons, TakeSettingsAndRefuseWhatIsForAGame) {
    Table table = at_the_problem();
    EXPECT_EQ(table.press(Settings{{"language", "de"}}).view().preferences.language.tag, "de");
    EXPECT_THAT(refusal_of([&] { table.press(command::Resign{}); }), HasSubstr("end it first"));
    EXPECT_EQ(refusal_of([] { Table().press(InLesson{Step::hint}); }), "no lesson is under way");
    EXPECT_EQ(table.go_blind(6).prompt(), "camera");
    EXPECT_EQ(table.wait(1).prompt(), "none");
    EXPECT_EQ(table.cut_power().wait(2).view().lesson, std::nullopt);
    EXPECT_EQ(table.view().preferences.language.tag, "de");
}

TEST(Lessons, AProblemKeepsItsCornerOnAnotherBoardAndAGameNeedsItsOwn) {
    const char* far_corner = "(;SZ[19]AW[ss]AB[rs];B[sr])";
    EXPECT_EQ(said_by(laid_out(starting(far_corner, Lesson::Kind::problem)).play("Bih").view()), "Solved / ");
    EXPECT_EQ(sorted(laid_out(starting("edge"), Table(Board(19))).stones().stones(white)), "cs");
    Table table = Table().play("Bcc Wgg");
    EXPECT_EQ(refusal_of([&] { table.press(starting(far_corner, Lesson::Kind::replay)); }), "that needs a 19×19 board");
    EXPECT_EQ(table.play("Bgc").moves(), "Bcc Wgg Bgc");
}

TEST(Lessons, AllTheFirstOnesCanBeTakenByTheButtonsAlone) {
    Fingers pupil;
    pupil.choose({"Menu", "Lessons", "Liberties"});
    for (const auto& lesson : first_lessons()) {
        for (int hints = 0; obey_prompts(pupil.table).view().lesson.value_or(LessonView()).is_pupils_turn; ++hints) {
            ASSERT_LT(hints, 3) << lesson->id;
            if (pupil.choose({"Hint"}).page().message.headline == say::pass) pupil.choose({"Pass"});
        }
        ASSERT_EQ(pupil.page().message.headline, say::solved) << lesson->id;
        pupil.choose({lesson_after(lesson->id) ? "Next lesson" : "End lesson"});
    }
    EXPECT_EQ(said_by(pupil.table.clear().view()), "Black starts / Just play: every move is recorded");
}

TEST(Lessons, WhateverHandsAndButtonsDoThePromptsAndHintsLeadToTheEnd) {
    for (int seed = 0; seed < 36; ++seed) {
        Dice dice(seed);
        const auto kind = static_cast<Lesson::Kind>(1 + seed % 3);
        Table table =
            laid_out(seed < 24 ? command::StartLesson{first_lessons()[seed / 2]} : starting(short_game, kind));
        for (int i = 0; i < 12; ++i) {
            const std::string point = letters({dice.below(5), seed < 24 ? 4 + dice.below(5) : dice.below(5)});
            table.change(dice.pick(std::array{"B", "B", "W", ""}) + point, dice.between(0, 2));
            if (dice.chance(0.3F)) {
                static_cast<void>(refusal_of([&] { table.press(InLesson{Step(dice.below(3))}, 0); }));
            }
        }
        const auto lesson = [&] { return obey_prompts(table.wait(9)).view().lesson.value_or(LessonView()); };
        for (int round = 0; lesson().stage != LessonView::Stage::done; ++round) {
            ASSERT_LT(round, 12) << "seed " << seed << ": " << said_by(table.view());
            if (table.view().lesson.value_or(LessonView()).is_pupils_turn) table.press(InLesson{Step::hint});
            if (said_by(table.view()) == "Pass / Hint") table.press(command::Pass{});
        }
        EXPECT_TRUE(is_blank(table.game().record));
    }
}

TEST(Problems, KnowTheirSolutionsHoweverTheFileMarksThem) {
    const auto solutions = [](const std::string& first, const std::string& second) {
        const Record record =
            imported("(;SZ[9]C[Correct move?]AW[aa]AB[ab](;B[cc]" + first + ")(;B[ba]" + second + "))");
        const Lesson lesson = lesson_from(imported(sgf::write(record, "")), Lesson::Kind::problem);
        EXPECT_EQ(english(lesson.task), "Correct move?");
        return lesson.solutions.size() == 1 ? text_of(lesson.solutions[0]) : "several";
    };
    for (const char* right : {"C[That works. RIGHT]", "C[correct]", "C[Black lives. Correct.]", "N[正解図]", "C[정해]",
                              "TE[1]", "C[Richtig!]"}) {
        EXPECT_EQ(solutions("", right), "Bba") << right;
    }
    for (const char* wrong : {"C[Incorrect]", "C[Black dies. Failure]", "C[This is not RIGHT]", "BM[1]", "C[不正解]",
                              "N[失败图]", ";W[ba]C[Wrong.]"}) {
        EXPECT_EQ(solutions(wrong, ""), "Bba") << wrong;
    }
    EXPECT_EQ(solutions("", "C[Right side first]"), "Bcc");
    EXPECT_EQ(solutions("C[The correct move is elsewhere]", "C[Correct]"), "Bba");
    EXPECT_EQ(solutions("", "C[Correct];W[ee]"), "Bba Wee");
}

TEST(Problems, APositionWithNoMoveIsKeptAndCanOnlyBeLaidOut) {
    const Record position = imported("(;SZ[9]AB[cc]AW[gg])");
    EXPECT_EQ(lesson_from(position, Lesson::Kind::position).setup, position.setup);
    EXPECT_THAT(refusal_of([&] { return lesson_from(position, Lesson::Kind::problem); }), HasSubstr("has no moves"));
    EXPECT_THAT(refusal_of([&] { return lesson_from(position, Lesson::Kind::position, 1); }), HasSubstr("no move 1"));
}

}  // namespace
}  // namespace kiroku::test
