// The real GNU Go, through the driver.

#include "firmware/opponent/gtp.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/table.hpp"
#include "vision/simulator/play/player.hpp"

namespace kiroku::test {
namespace {

class AgainstGnuGo : public testing::Test {
protected:
    AgainstGnuGo() {
        scratch.write("gnugo", R"(#!/bin/sh
            while read -r line; do echo "$line" >>"$0.log"; echo "$line"; done | PATH=$PATH:/usr/games gnugo "$@")");
        scratch.prepare("chmod +x gnugo");
    }

    [[nodiscard]] int times_told(const std::string& command) const {
        return std::stoi(scratch.run("grep -c '^" + command + "' gnugo.log").out);
    }

    /// Whether it gives a move that the rules allow.
    testing::AssertionResult answers(const Rules& rules, std::string_view setup, std::string_view moves) {
        Record record{.terms = {.rules = rules, .level = 1}, .setup = board_from(setup, 9)};
        for (const Move move : moves_from(moves)) record.entries.push_back({move});
        const auto said = program.ask(record, opponent(record.entries.back().move.colour)).answer;
        if (const auto* failure = std::get_if<command::ProgramAnswer::Failure>(&said)) {
            return testing::AssertionFailure() << failure->cause;
        }
        const Move move = std::get<Move>(said);
        return testing::AssertionResult(!violation(replay(record), move)) << text_of({move});
    }

    Scratch scratch;
    GtpProgram program{{{scratch / "gnugo", "--mode", "gtp", "--seed", "1", "--never-resign"}}};
};

/// The suicide of several stones if there is one, and else any move that takes no stone of its own.
Move reckless_move(const Position& position, Colour colour, Dice& dice) {
    Points others;
    for (const Point point : position.board().points()) {
        const auto outcome = judge(position, {colour, point});
        const auto* captures = std::get_if<Captures>(&outcome);
        if (captures != nullptr && captures->lost.size() > 1) return {colour, point};
        if (captures != nullptr && captures->lost.empty()) others.push_back(point);
    }
    return others.empty() ? Move::pass(colour) : Move{colour, dice.pick(others)};
}

TEST_F(AgainstGnuGo, AWholeGameUnderNewZealandRulesHasASuicideAndIsCounted) {
    Table table(Board(9), {.terms = {.rules = rules::new_zealand, .opponent = white, .level = 1}});
    sim::Player player;
    Dice dice(3);
    std::size_t suicide_at = 0;
    for (int turn = 0; turn < 300 && table.view().phase != Phase::marking; ++turn) {
        if (table.view().awaits_program) {
            table.press(program.ask(table.record(), white));
            ASSERT_NE(table.view().prompt.kind, Prompt::Kind::program) << table.view().prompt.cause;
            if (table.view().prompt.kind == Prompt::Kind::place) {
                table.play(text_of({{white, table.view().prompt.points.at(0)}}));
            }
            continue;
        }
        const Position position = replay(table.record());
        const Move move = suicide_at == 0 ? reckless_move(position, black, dice) : player.choose(position, black, dice);
        table.play(text_of({move}));
        const std::string lost = sorted(position.after(move).last_captures().lost);
        if (lost.empty()) continue;
        suicide_at = table.record().entries.size();
        ASSERT_EQ(table.view().prompt.kind, Prompt::Kind::remove);
        ASSERT_EQ(sorted(table.view().prompt.points), lost);
        table.change(lost);
    }
    const Record record = table.press(command::Accept{}).record();
    std::cout << record.entries.size() << " moves, a suicide at move " << suicide_at << ", " << table.result() << '\n';
    EXPECT_GT(suicide_at, 0);
    EXPECT_EQ(table.alarms(), 0);
    EXPECT_EQ(replay(record).board(), table.stones());
    EXPECT_EQ(table.view().phase, Phase::finished);
    EXPECT_EQ(record.result.value_or(Result()).kind, Result::Kind::points);
    EXPECT_EQ(times_told("clear_board"), 1);
}

TEST_F(AgainstGnuGo, ItTakesTheMovesOfEachRuleSetInTurn) {
    int games = 0;
    for (const Rules& rules : rules::all) {
        EXPECT_TRUE(answers(rules, "X . O\nO O O", rules.allows_suicide ? "Bba" : "Bee")) << rules.id;
        EXPECT_EQ(times_told("clear_board"), ++games) << rules.id;
    }
}

TEST_F(AgainstGnuGo, ItPlaysOnAfterASuicideThatWasLetStand) {
    EXPECT_TRUE(answers(rules::japanese, "X . O\nO O O", "Bba Wee Bgg"));
}

TEST_F(AgainstGnuGo, ItKeepsToTheKoAfterARecaptureThatWasLetStand) {
    EXPECT_TRUE(answers(rules::japanese, ". X O .\nX O . O\n. X O .", "Bcb Wbb"));
    EXPECT_THAT(scratch.read("gnugo.log"), EndsWith("play W B8\ngenmove B\n"));
}

}  // namespace
}  // namespace kiroku::test
