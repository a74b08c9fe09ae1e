#include "engine/lessons/gentle_player.hpp"

#include "engine/board/chain.hpp"
#include "engine/dice.hpp"
#include "tests/support/matchers.hpp"

namespace kiroku::test {
namespace {

/// A child who has had one lesson: it captures, runs from atari, and otherwise takes a liberty of a weak chain.
Move childs_move(const Position& position, Dice& dice) {
    std::vector<Chain> all = chains(position.board());
    dice.shuffle(all);
    std::ranges::stable_sort(
        all, {}, [](const Chain& chain) { return std::pair(chain.liberties.size(), chain.colour == black); });
    for (const Chain& chain : all) {
        const Move move{black, dice.pick(chain.liberties)};
        if ((chain.colour == white || chain.in_atari()) && !violation(position, move)) return move;
    }
    return all.empty() ? Move{black, dice.pick(position.board().points())} : Move::pass(black);
}

TEST(GentlePlayer, LosesMostFirstCaptureGamesToAChildAndWinsSome) {
    int lost = 0;
    for (int seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        Record record{.terms = {.first_capture = true}, .setup = Board(9)};
        Position position = replay(record);
        while (!win_by_capture(record.terms, position) && !position.stopped()) {
            const Move move = position.turn() == white ? gentle_move(record, white) : childs_move(position, dice);
            record.entries.push_back({move});
            position = position.after(move);
        }
        lost += position.prisoners().black > 0 ? 1 : 0;
    }
    EXPECT_THAT(lost, testing::AllOf(testing::Ge(28), testing::Lt(40)));
}

TEST(GentlePlayer, PlaysOnlyLegalMovesAndComesToAnEnd) {
    for (const Rules& set : {rules::japanese, rules::new_zealand}) {
        Record record{.terms = {.rules = set}, .setup = Board(9)};
        for (Position position = replay(record); !position.stopped();
             position = position.after(record.moves().back())) {
            record.entries.push_back({gentle_move(record, position.turn().value_or(black))});
            ASSERT_EQ(violation(position, record.moves().back()), std::nullopt);
            ASSERT_THAT(position.after(record.moves().back()).last_captures().lost, IsEmpty());
            ASSERT_LT(record.entries.size(), 150);
        }
        EXPECT_GT(record.entries.size(), 30);
    }
}

TEST(GentlePlayer, KeepsOutOfClosedTerritory) {
    Board board = board_from(finished_game);
    board.set(at("bb"), std::nullopt);
    EXPECT_EQ(gentle_move({.setup = board}, white), Move::pass(white));
}

}  // namespace
}  // namespace kiroku::test
