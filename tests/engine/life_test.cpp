#include "engine/counting/count.hpp"
#include "engine/life/assessment.hpp"
#include "engine/life/dead_stones.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/pictures.hpp"

namespace kiroku::test {
namespace {

TEST(Assessment, IsTheSameEveryTime) {
    EXPECT_EQ(assess(board_from(finished_game)).ownership, assess(board_from(finished_game)).ownership);
}

/// White's corner has three points in a row, so whoever plays in the middle decides its life.
constexpr std::string_view three_in_a_row = R"(. . . O X . . . .
                                               O O O O X . . . .
                                               X X X X X . X X X
                                               . . . . X X X O O
                                               X X X X X O O O .
                                               O O O O O O . . .
                                               . . . . O . O . .
                                               . . O . O . . . .
                                               . . . . O . . . .)";

TEST(Assessment, KillsAGroupWhoseVitalPointIsTaken) {
    Board board = board_from(three_in_a_row);
    board.set(at("ba"), black);
    EXPECT_EQ(sorted(assess(board).dead), "ab bb cb da db");
}

TEST(Assessment, IsUnsureOfAGroupThatTheNextMoveDecides) {
    EXPECT_EQ(sorted(assess(board_from(three_in_a_row)).unsure), "ab bb cb da db");
    EXPECT_THAT(assess(board_from(finished_game)).unsure, IsEmpty());
}

TEST(Assessment, PlaysOutMoreGamesOnlyWhileAChainIsInDoubt) {
    const auto games_for = [](std::string_view diagram) {
        const Board board = board_from(diagram);
        const IsEnough is_clear = until_every_chain_is_clear(board);
        int played = 0;
        std::ignore = sample_ownership(board, Effort::thorough, [&](const Ownership& ownership, int games) {
            return is_clear(ownership, played = games);
        });
        return played;
    };
    EXPECT_LT(games_for(finished_game), 100);
    EXPECT_GT(games_for(three_in_a_row), 1000);
}

TEST(Assessment, FindsTheGapInABorder) {
    Board board = board_from(finished_game);
    EXPECT_THAT(assess(board).open_borders, IsEmpty());
    board.set(at("ei"), std::nullopt);
    EXPECT_TRUE(contains(assess(board).open_borders, at("ei")));
}

TEST(Assessment, EstimatesAFinishedGameAsItCounts) {
    const Board board = board_from(finished_game);
    EXPECT_NEAR(estimate_lead(board, balance_of(assess(board).ownership), {3, 0}, {}), -2.5, 3);
}

TEST(Assessment, CopesWithEmptyFullAndTinyBoards) {
    for (const int size : {2, 9, largest_size}) {
        Board board(size);
        EXPECT_THAT(assess(board, Effort::quick).dead, IsEmpty());
        board.set(board.points(), black);
        EXPECT_THAT(assess(board, Effort::quick).dead, IsEmpty());
    }
}

TEST(Assessment, TakesStonesWithNoLibertyForDead) {
    Board board = board_from(finished_game);
    board.set(points_from("ba ab cb bc"), black);
    EXPECT_EQ(sorted(assess(board).dead), "bb");
}

TEST(Assessment, CopesWithStonesThatNoGameCouldLeave) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Board board = scattered(9, 0.8F, seed);
        EXPECT_LE(std::abs(balance_of(assess(board, Effort::quick).ownership)), 81) << board;
    }
}

TEST(Marking, APointStandsForItsWholeChain) {
    const Board board = board_from("X X .\n. X O", 5);
    EXPECT_EQ(sorted(whole_chains(board, points_from("aa ba"))), "aa ba bb");
    EXPECT_EQ(refusal_of([&] { return whole_chains(board, points_from("ee")); }), "there is no stone at E1");
}

}  // namespace
}  // namespace kiroku::test
