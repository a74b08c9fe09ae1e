// Whatever people do to a game can be taken back.

#include "engine/game/amend.hpp"
#include "engine/game/history.hpp"
#include "engine/sgf/writer.hpp"
#include "tests/support/games.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

/// A timed game with a capture, a take-back, an inferred pass and a dead stone, up to the second pass.
Table timed_to_the_end() {
    Table table = nearly_over().press(Settings{{"time", "5m+10s"}, {"black", "Kuro"}}).play("Bei Wfi Bbf");
    return table.change("bf").play("Bai Waa Bab").wait(7).play("Bba Wia Bch Whi B- W-");
}

std::string file_of(const Game& game) {
    return sgf::write(from_blacks_seat(game.record), game.date) + (game.deleted ? "deleted" : "");
}

/// Makes a run of edits with `make`, undoes them all, and expects each earlier file back.
void expect_edits_to_be_undone(Dice& dice, const Game& game, const std::function<void(const Edit&)>& make) {
    const std::size_t depth = stacks_of(game.history).done.size();
    std::vector<std::string> files{file_of(game)};
    for (int tries = 0; tries < 12; ++tries) {
        const Edit change = dice.chance(0.15F) && files.size() > 1 ? edit::UndoEdit{} : random_edit(game.record, dice);
        static_cast<void>(refusal_of([&] {
            make(change);
            return true;
        }));
        const std::size_t steps = stacks_of(game.history).done.size() - depth;
        files.resize(steps + 1, file_of(game));
        ASSERT_EQ(file_of(game), files.back());
    }
    for (files.pop_back(); !files.empty(); files.pop_back()) {
        make(edit::UndoEdit{});
        ASSERT_EQ(file_of(game), files.back());
    }
}

class AnyRunOfEdits : public testing::TestWithParam<int> {
protected:
    static void undo_at(const Table& start) {
        for (int run = 0; run < 40; ++run) {
            Dice dice(1000 * GetParam() + run);
            Table table = start;
            expect_edits_to_be_undone(dice, table.game(),
                                      [&](const Edit& change) { table.press(command::Mend{change}, 0); });
        }
    }
};

TEST_P(AnyRunOfEdits, UndoneGivesTheSameSgfInTheLibrary) {
    const Game counted = timed_to_the_end().press(command::Accept{}).game();
    for (const char* part : {"BL[", "TB[", "Pass inferred", "(;B[bf]"}) ASSERT_THAT(file_of(counted), HasSubstr(part));
    for (int run = 0; run < 25; ++run) {
        Dice dice(100 * GetParam() + run);
        Game game = counted;
        expect_edits_to_be_undone(dice, game, [&](const Edit& change) { game = amend(game, change, Author::page); });
    }
}

TEST_P(AnyRunOfEdits, UndoneGivesTheSameSgfOnTheTableAfterTheCount) {
    undo_at(timed_to_the_end().press(command::Accept{}));
}

TEST_P(AnyRunOfEdits, UndoneGivesTheSameSgfOnceTheBoardIsCleared) {
    undo_at(timed_to_the_end().press(command::Accept{}).clear());
}

TEST_P(AnyRunOfEdits, UndoneGivesTheSameSgfWhileTheClockRuns) {
    undo_at(Table().press(Settings{{"time", "5m+10s"}}).play("Bcc Wgg Bcg Wgc Bab Waa Bba Wee Bed Wfd"));
}

INSTANTIATE_TEST_SUITE_P(Seeds, AnyRunOfEdits, testing::Range(0, 4));

TEST(Undoing, AnotherClockGivesTheOldTimesBack) {
    Table table = Table().press(Settings{{"time", "5m"}}).play("Bcc Wgg").wait(30).play("Bcg");
    const auto blacks_time = [&] { return table.view().clock.value_or(Clock()).left.black; };
    const TimeLeft before = blacks_time();
    table.press(Settings{{"time", "none"}}).press(edit::UndoEdit{});
    EXPECT_EQ(blacks_time(), before);
}

TEST(Undoing, TheNamesLeavesAHandicapThatWasSeenSince) {
    const Game game = Table().press(Settings{{"black", "Kuro"}}).play("Bcc Bgg Bcg Wee").game();
    EXPECT_EQ(amend(game, edit::UndoEdit{}, Author::page).record.terms, Terms{.handicap = 3});
}

}  // namespace
}  // namespace kiroku::test
