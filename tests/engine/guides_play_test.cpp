// One test for each rule of play in the two beginners' guides: the Japanese one and MindLounge's.

#include "engine/rules/handicap.hpp"
#include "tests/support/matchers.hpp"

namespace kiroku::test {
namespace {

std::size_t liberties(const Board& board, std::string_view point) {
    return chain_at(board, at(point)).liberties.size();
}

constexpr std::string_view ko_shape = R"(. X O .
                                         X O . O
                                         . X O .)";

Position ko_just_taken(const Rules& rules = rules::japanese) {
    return game_from(ko_shape, black, rules, 9).after(move_from("Bcb"));
}

TEST(TheBoard, StonesGoOnAnyEmptyPointEvenEdgesAndCorners) {
    for (const int size : standard_sizes) {
        const Position position(rules::japanese, Board(size), black);
        EXPECT_EQ(std::ssize(position.board().points()), size * size);
        for (const Point point : position.board().points()) {
            EXPECT_EQ(violation(position, {black, point}), std::nullopt);
        }
    }
}

TEST(TheBoard, AnOccupiedPointCannotBePlayed) {
    EXPECT_EQ(violation(game_from("X", white, rules::japanese, 9), move_from("Waa")), Violation::occupied);
}

TEST(TheBoard, PlayersTakeTurns) {
    const Position position = Position(rules::japanese, Board(9), black).after(move_from("Bcc"));
    EXPECT_EQ(violation(position, move_from("Bgg")), Violation::turn);
    EXPECT_EQ(violation(position, move_from("Wgg")), std::nullopt);
}

TEST(Liberties, FourInTheMiddleThreeOnTheEdgeTwoInTheCorner) {
    const Board board = board_from(R"(X . X . .
                                      . . . . .
                                      . . X . .)",
                                   5);
    EXPECT_EQ(liberties(board, "cc"), 4);
    EXPECT_EQ(liberties(board, "ca"), 3);
    EXPECT_EQ(liberties(board, "aa"), 2);
}

TEST(Liberties, DiagonalPointsAreNotLiberties) {
    EXPECT_EQ(sorted(chain_at(board_from("X", 5), at("aa")).liberties), "ab ba");
}

TEST(Liberties, AChainSharesItsLiberties) {
    const Board board = board_from(R"(. . . .
                                      . X X .)",
                                   5);
    EXPECT_EQ(sorted(chain_at(board, at("bb")).stones), "bb cb");
    EXPECT_EQ(liberties(board, "bb"), 6);
}

TEST(Liberties, StonesThatTouchDiagonallyAreNotConnected) {
    EXPECT_EQ(chains(board_from(R"(X .
                                   . X)",
                                5))
                  .size(),
              2);
}

TEST(Liberties, OneLibertyIsAtari) {
    const Board board = board_from("O X", 5);
    EXPECT_TRUE(chain_at(board, at("aa")).in_atari());
    EXPECT_FALSE(chain_at(board, at("ba")).in_atari());
}

TEST(Capture, FillingTheLastLibertyTakesTheChainAsPrisoners) {
    const Position position = game_from(R"(O O X
                                   X . .)",
                                        black, rules::japanese, 5)
                                  .after(move_from("Bbb"));
    EXPECT_EQ(position.board(), board_from(R"(. . X
                                          X X .)",
                                           5));
    EXPECT_EQ(position.prisoners(), (PerColour<int>{2, 0}));
}

TEST(Capture, OneMoveCanTakeSeveralChains) {
    const Position position = game_from(R"(O . O X
                                   X O X .
                                   . X . .)",
                                        black, rules::japanese, 5)
                                  .after(move_from("Bba"));
    EXPECT_EQ(sorted(position.last_captures().taken), "aa bb ca");
}

TEST(Capture, IsNeverCompulsory) {
    const Position position = game_from("O X", black, rules::japanese, 5);
    EXPECT_EQ(violation(position, move_from("Bee")), std::nullopt);
    EXPECT_EQ(position.after(move_from("Bee")).board()[at("aa")], white);
}

TEST(Capture, PrisonersStayOffTheBoard) {
    const Position position = game_from("O X", black, rules::japanese, 5).after(moves_from("Bab Wdd Bee W-"));
    EXPECT_EQ(position.board()[at("aa")], std::nullopt);
    EXPECT_EQ(position.prisoners().black, 1);
}

TEST(Suicide, AStoneMayNotBeLeftWithoutALiberty) {
    for (const Rules& rules : {rules::japanese, rules::mindlounge}) {
        EXPECT_EQ(violation(game_from(". X\nX .", white, rules, 5), move_from("Waa")), Violation::suicide);
    }
}

TEST(Suicide, NorMayTheChainThatItJoins) {
    EXPECT_EQ(violation(game_from("O . X\nX X .", white, rules::japanese, 5), move_from("Wba")), Violation::suicide);
}

TEST(Suicide, IsNoneWhenTheMoveCaptures) {
    const Position position = game_from(R"(. X O
                                   X O .
                                   O . .)",
                                        white, rules::japanese, 5);
    EXPECT_EQ(violation(position, move_from("Waa")), std::nullopt);
    EXPECT_EQ(sorted(position.after(move_from("Waa")).last_captures().taken), "ab ba");
}

TEST(Ko, MayNotBeRetakenAtOnce) {
    for (const Rules& rules : rules::all) {
        EXPECT_EQ(violation(ko_just_taken(rules), move_from("Wbb")), Violation::ko) << rules.id;
    }
}

TEST(Ko, MayBeRetakenAfterAThreatAndThenTheOtherWaits) {
    const Position position = ko_just_taken().after(moves_from("Whh Bhg"));
    EXPECT_EQ(violation(position, move_from("Wbb")), std::nullopt);
    EXPECT_EQ(violation(position.after(move_from("Wbb")), move_from("Bcb")), Violation::ko);
}

TEST(Ko, AThreatMayBeIgnoredToFillTheKo) {
    EXPECT_EQ(violation(ko_just_taken().after(move_from("Whh")), move_from("Bbb")), std::nullopt);
}

TEST(Ko, RetakingSeveralStonesIsLegal) {
    const Position snapback = game_from(R"(. O X X O
                                       X X X O .
                                       O O O . .)",
                                        black, rules::japanese, 9)
                                  .after(move_from("Baa"));
    EXPECT_EQ(sorted(snapback.last_captures().taken), "ba");
    EXPECT_EQ(snapback.after(move_from("Wba")).last_captures().taken.size(), 6);
    EXPECT_EQ(violation(snapback, move_from("Wba")), std::nullopt);
}

/// Three kos, with Black to take the first.
Position triple_ko(const Rules& rules) {
    return game_from(R"(. X O . . . O X .
                        X O . O . O X . X
                        . X O . . . O X .
                        . . . . . . . . .
                        . X O . . . . . .
                        X O . O . . . . .
                        . X O . . . . . .)",
                     black, rules, 9)
        .after(moves_from("Bcb Whb Bcf Wbb Bgb"));
}

TEST(Ko, UnderJapaneseRulesALongCycleMayBePlayed) {
    const Position position = triple_ko(rules::japanese);
    EXPECT_FALSE(position.in_cycle());
    EXPECT_EQ(violation(position, move_from("Wbf")), std::nullopt);
    EXPECT_TRUE(position.after(move_from("Wbf")).in_cycle());
}

TEST(Ko, MindLoungeForbidsAnyEarlierPosition) {
    EXPECT_EQ(violation(triple_ko(rules::mindlounge), move_from("Wbf")), Violation::superko);
}

TEST(Passing, IsAlwaysAllowedAndCostsNothing) {
    for (const Rules& rules : rules::all) {
        const Position position = ko_just_taken(rules);
        EXPECT_EQ(violation(position, move_from("W-")), std::nullopt);
        EXPECT_EQ(position.after(move_from("W-")).prisoners(), position.prisoners());
    }
}

TEST(Passing, TwoInARowStopPlay) {
    EXPECT_TRUE(ko_just_taken().after(moves_from("W- B-")).stopped());
}

TEST(Passing, AStoneAfterOnePassCarriesOn) {
    EXPECT_FALSE(ko_just_taken().after(moves_from("W- Bhh W-")).stopped());
}

TEST(Handicap, StonesGoOnTheStarPointsInTheTraditionalOrder) {
    EXPECT_EQ(handicap_points(19, 3), points_from("pd dp pp"));
    EXPECT_EQ(handicap_points(19, 7), points_from("pd dp pp dd pj dj jj"));
    EXPECT_EQ(handicap_points(19, 9), points_from("pd dp pp dd pj dj jd jp jj"));
    EXPECT_EQ(handicap_points(13, 4), points_from("jd dj jj dd"));
}

TEST(Handicap, OnNineByNineTheFiveDotsAreUsedInTheSameOrder) {
    EXPECT_EQ(handicap_points(9, 5), points_from("gc cg gg cc ee"));
}

Pairing pairing(std::string_view first, std::string_view second, int size, std::uint64_t seed = 0) {
    Dice dice(seed);
    return pair_players(parse_rank(first), parse_rank(second), size, dice);
}

TEST(Handicap, EqualPlayersDrawLotsForBlack) {
    int first_won = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        first_won += pairing("5k", "5k", 19, seed).first_takes_black ? 1 : 0;
    }
    EXPECT_NEAR(first_won, 100, 25);
    EXPECT_TRUE(pairing("5k", "5k", 19).by_lot);
}

TEST(Handicap, TheWeakerPlayerTakesBlack) {
    EXPECT_TRUE(pairing("12k", "3k", 19).first_takes_black);
    EXPECT_FALSE(pairing("1d", "1k", 19).first_takes_black);
}

TEST(Handicap, EachStoneMakesUpOneRank) {
    EXPECT_EQ(pairing("9k", "5k", 19).handicap, 4);
    EXPECT_EQ(pairing("2k", "2d", 19).handicap, 3);
    EXPECT_EQ(pairing("25k", "2d", 19).handicap, 9);
}

TEST(Handicap, AGapOfOneRankPlacesNothingAndDropsTheKomi) {
    EXPECT_EQ(pairing("6k", "5k", 19).handicap, 1);
    EXPECT_EQ(default_komi(rules::japanese, 1), 0.5);
    EXPECT_THAT(handicap_points(19, 1), IsEmpty());
}

TEST(Handicap, NineStonesAreFourOnThirteenAndTwoOnNine) {
    EXPECT_EQ(pairing("14k", "5k", 13).handicap, 4);
    EXPECT_EQ(pairing("14k", "5k", 9).handicap, 2);
}

TEST(Handicap, WhiteMovesFirstAfterTheStones) {
    Record record{.terms = {.handicap = 2}};
    record.setup.set(handicap_points(19, 2), black);
    EXPECT_EQ(replay(record).turn(), white);
}

TEST(OtherRules, NewZealandAllowsTheSuicideOfAChain) {
    const Position position = game_from("O . X\nX X .", white, rules::new_zealand, 5);
    EXPECT_EQ(violation(position, move_from("Wba")), std::nullopt);
    EXPECT_EQ(position.after(move_from("Wba")).prisoners().black, 2);
}

TEST(OtherRules, ALoneSuicideRepeatsThePositionButNotTheSituation) {
    EXPECT_EQ(violation(game_from(". X\nX .", white, rules::tromp_taylor, 5), move_from("Waa")), Violation::superko);
    EXPECT_EQ(violation(game_from(". X\nX .", white, rules::new_zealand, 5), move_from("Waa")), std::nullopt);
}

TEST(OtherRules, SituationalSuperkoForbidsATripleKo) {
    EXPECT_EQ(violation(triple_ko(rules::aga), move_from("Wbf")), Violation::superko);
}

}  // namespace
}  // namespace kiroku::test
