// Edits to a game that is on no table.

#include "engine/game/amend.hpp"

#include "engine/dice.hpp"
#include "tests/support/games.hpp"
#include "tests/support/matchers.hpp"

namespace kiroku::test {
namespace {

Game amended(Game game, std::initializer_list<Edit> edits) {
    for (const Edit& change : edits) game = amend(game, change, Author::page);
    return game;
}

Game counted_game() {
    Game game{.record = {.setup = board_from(finished_game)}, .judged = {.dead = points_from("bb")}};
    return amend(game, edit::AcceptCount{}, Author::buttons);
}

std::string result_of(const Game& game) {
    return game.record.result ? notation(*game.record.result) : "";
}

TEST(Amend, APlayKeepsItsIdAndTimesThroughEveryCorrection) {
    const Game game = game_with("Bcc Wgg Bcg Wgc");
    const Game after =
        amended(game, {edit::RelocateMove{MoveNumber{3}, at("dg")}, edit::SwapMoves{MoveNumber{1}, MoveNumber{3}},
                       edit::DeleteMove{MoveNumber{4}}, edit::InsertMove{MoveNumber{4}, move_from("Wee")}});
    ASSERT_EQ(text_of(after.record.moves()), "Bdg Wgg Bcc Wee");
    EXPECT_EQ(after.record.entries[0].id, game.record.entries[2].id);
    EXPECT_EQ(after.record.entries[0].when, game.record.entries[2].when);
    EXPECT_EQ(after.record.entries[3].id, PlayId{5});
}

TEST(Amend, KeepsEachEditWithItsAuthorButNotOneThatChangesNothing) {
    const Edit naming = edit::Details{{{"black", "Kuro"}}};
    const Game game = amend(amend(game_with("Bcc Wgg"), naming, Author::page), naming, Author::buttons);
    ASSERT_EQ(game.history.size(), 1);
    EXPECT_EQ(game.history[0].edit, naming);
    EXPECT_EQ(game.history[0].author, Author::page);
}

TEST(Amend, TheDeadStonesThatPeopleAgreedOutlastOtherEdits) {
    ASSERT_EQ(result_of(counted_game()), "W+5.5");
    const Game as_it_stands = amended(counted_game(), {edit::Details{{{"rules", "tromp-taylor"}}}});
    EXPECT_EQ(result_of(as_it_stands), "W+17.5");
    EXPECT_EQ(result_of(amended(as_it_stands, {edit::Details{{{"rules", "japanese"}}}})), "W+5.5");
    EXPECT_EQ(result_of(amended(counted_game(), {edit::InsertMove{MoveNumber{1}, move_from("Wii")}})), "W+4.5");
}

TEST(Amend, AStoredResultStandsUntilAnEditBearsOnIt) {
    Game game = counted_game();
    game.record.result = Result::from_lead(1);
    EXPECT_EQ(result_of(amended(game, {edit::Details{{{"white", "Shiro"}}}})), "B+1");
    EXPECT_EQ(result_of(amended(game, {edit::SetPrisoners{{2, 0}}})), "W+3.5");
}

TEST(Amend, RefusesAMovePastTheLimit) {
    Game game = game_with("Bcc Wgg");
    while (std::ssize(game.record.entries) < longest_game) {
        game.last_play = following(game.last_play);
        game.record.entries.push_back({.move = Move::pass(opponent(game.record.entries.back().move.colour)),
                                       .vouched = true,
                                       .id = game.last_play});
    }
    EXPECT_EQ(refusal_of([&] {
                  return amended(game, {edit::InsertMove{MoveNumber{3}, move_from("Bee")}});
              }),
              "a record has at most 5000 moves");
}

TEST(Amend, ANewEditLeavesNothingToRedo) {
    const Game undone = amended(game_with("Bcc Wgg"), {edit::Details{.date = "2026-03-14"}, edit::UndoEdit{}});
    EXPECT_EQ(refusal_of([&] { return amended(undone, {edit::UndoEdit{}}); }), "there is no edit to undo");
    EXPECT_EQ(refusal_of([&] {
                  return amended(undone, {edit::SetPrisoners{{1, 1}}, edit::RedoEdit{}});
              }),
              "there is no edit to redo");
}

TEST(Amend, AnyRunOfEditsCanBeUndoneAndRedone) {
    const auto gist = [](Game game) {
        game.history.clear();
        game.last_play = {};
        return game;
    };
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Dice dice(seed);
        std::vector<Game> steps{game_with("Bcc Wgg Bcg Wgc Bab Waa Bba Wee Bed Wfd")};
        steps[0].judged.dead = Points();
        while (steps.size() < 8) {
            static_cast<void>(refusal_of([&] {
                const Game next = amend(steps.back(), random_edit(steps.back().record, dice), Author::page);
                const bool is_news = next.history.size() > steps.back().history.size();
                if (is_news) steps.push_back(next);
                return is_news;
            }));
        }
        Game game = steps.back();
        for (int i = 6; i >= 0; --i) {
            ASSERT_TRUE(gist(game = amended(game, {edit::UndoEdit{}})) == gist(steps[i])) << seed << ' ' << i;
        }
        for (int i = 1; i < 8; ++i) {
            ASSERT_TRUE(gist(game = amended(game, {edit::RedoEdit{}})) == gist(steps[i])) << seed << ' ' << i;
        }
    }
}

TEST(Amend, TheCountComesBackAfterAnotherResultAndFollowsTheKomi) {
    const Game typed = amended(counted_game(), {edit::Details{.end = End{parse_result("B+R")}}});
    for (const End& back : {End(), End{parse_result("W+5.5")}}) {
        EXPECT_EQ(result_of(amended(typed, {edit::Details{.end = back}, edit::Details{{{"komi", 0.5}}}})), "B+0.5");
    }
    EXPECT_THAT(refusal_of([&] { return amended(typed, {edit::ToggleDead{at("bb")}}); }),
                HasSubstr("back to the count"));
}

TEST(Amend, AGameThatWasNeverCountedCanBeIfItWasPlayedOut) {
    const auto count = [](Game game) {
        return result_of(amended(std::move(game), {edit::Details{.end = End{Result()}}, edit::Details{.end = End()}}));
    };
    EXPECT_EQ(count({.record = {.setup = board_from(finished_game)}}), "W+5.5");
    EXPECT_THAT(refusal_of([&] { return count(game_with("Bcc Wgg")); }), HasSubstr("not been played out"));
}

TEST(Amend, ASwapThatWouldNeedPassesIsRefusedAndOneThatEndsThemIsNot) {
    for (const int first : {1, 2, 3}) {
        const Edit swap = edit::SwapMoves{MoveNumber{first}, MoveNumber{first + 1}};
        EXPECT_THAT(refusal_of([&] { return amended(game_with("Bcc Wgg Bcg Wgc Bee"), {swap}); }),
                    HasSubstr("move twice"));
    }
    const Game muddled = game_with("Bcc Wgg Wgc Bcg Bee");
    EXPECT_EQ(text_of(amended(muddled, {edit::SwapMoves{MoveNumber{4}, MoveNumber{5}}}).record.moves()),
              "Bcc Wgg Bcg Wgc Bee");
}

TEST(Amend, ADeadStoneStaysDeadWhenItIsMovedAndKillsNoGroupThatItJoins) {
    Game game = game_with("Bcc Wgg Bhh Wgf Bcd Wfg");
    game.decided.dead = points_from("hh");
    const auto dead_after = [&](const Edit& change) {
        const Game after = amended(game, {edit::AcceptCount{}, change});
        return sorted(dead_stones(after, replay(after.record).board()));
    };
    EXPECT_EQ(dead_after(edit::RelocateMove{MoveNumber{3}, at("ih")}), "ih");
    game.decided.dead = points_from("cc cd");
    EXPECT_EQ(dead_after(edit::RelocateMove{MoveNumber{3}, at("ce")}), "cc cd ce");
    game = game_with("Bcc Wgg Bcd Wgf Bcf Wfg");
    game.decided.dead = points_from("cf");
    EXPECT_EQ(dead_after(edit::InsertMove{MoveNumber{7}, move_from("Bce")}), "");
}

}  // namespace
}  // namespace kiroku::test
