// What each lesson that comes with Kiroku says, against what the engine finds.

#include "engine/lessons/first_lessons.hpp"

#include "engine/board/chain.hpp"
#include "engine/counting/count.hpp"
#include "engine/life/two_eyes.hpp"
#include "tests/support/matchers.hpp"

namespace kiroku::test {
namespace {

Position start_of(std::string_view id) {
    return {rules::japanese, lesson_named(id)->setup};
}

Position solution_of(std::string_view id) {
    return start_of(id).after(lesson_named(id)->solutions.front());
}

/// Every legal move of Black's that has an effect.
template <typename Effect>
std::string moves_that(const Position& position, Effect has_effect) {
    Points points = position.board().points();
    std::erase_if(points, [&](Point point) {
        return violation(position, {black, point}) || !has_effect(position.after({black, point}));
    });
    return sorted(points);
}

/// The solutions' moves of that number.
std::string answers_to(std::string_view id, std::size_t number = 0) {
    Points points;
    for (const Moves& line : lesson_named(id)->solutions) points.push_back(line.at(number).point.value_or(Point()));
    return sorted(points);
}

auto leaves_liberties(const char* stone, std::size_t count) {
    return [=](const Position& after) { return chain_at(after.board(), at(stone)).liberties.size() == count; };
}

bool lives(const Position& position, const char* stone) {
    return contains(stones_with_two_eyes(position.board()), at(stone));
}

TEST(FirstLessons, AreADozenWithLegalLinesAndNoStoneThatLacksALiberty) {
    EXPECT_EQ(first_lessons().size(), 12);
    for (const auto& lesson : first_lessons()) {
        for (const Chain& chain : chains(lesson->setup)) EXPECT_THAT(chain.liberties, Not(IsEmpty())) << lesson->id;
        for (const Moves& line : lesson->lines) {
            Position position = start_of(lesson->id);
            for (const Move move : line) {
                EXPECT_EQ(violation(position, move), std::nullopt) << lesson->id << ": " << text_of(line);
                position = position.after(move);
            }
        }
        EXPECT_EQ(fitted(*lesson, 19).has_value(), lesson->id != "counting") << lesson->id;
    }
}

TEST(FirstLessons, OnLibertiesAndCapturesAcceptExactlyTheMovesThatWork) {
    EXPECT_EQ(moves_that(start_of("liberties"), leaves_liberties("cg", 3)), answers_to("liberties"));
    EXPECT_EQ(moves_that(start_of("escape"), leaves_liberties("cg", 3)), answers_to("escape"));
    for (const auto& [id, stones] : {std::pair{"capture", 1}, {"edge", 1}, {"chains", 2}, {"suicide", 3}}) {
        const auto captures = [count = stones](const Position& after) { return after.prisoners().black == count; };
        EXPECT_EQ(moves_that(start_of(id), captures), answers_to(id)) << id;
    }
    EXPECT_EQ(violation(start_of("suicide"), move_from("Beh")), Violation::suicide);
}

TEST(FirstLessons, OnKoForbidsTheRetakeUntilAThreatIsAnswered) {
    const Position taken = start_of("ko").after(lesson_named("ko")->lines.front().front());
    EXPECT_EQ(violation(taken, move_from("Bch")), Violation::ko);
    EXPECT_EQ(moves_that(taken, leaves_liberties("bd", 1)), answers_to("ko", 1));
    EXPECT_EQ(violation(solution_of("ko"), move_from("Wbh")), Violation::ko);
}

TEST(FirstLessons, OnEyesHaveOneVitalPoint) {
    EXPECT_EQ(moves_that(start_of("two-eyes"), [](const Position& after) { return lives(after, "ah"); }),
              answers_to("two-eyes"));
    const auto kills = [](const Position& after) {
        return std::ranges::none_of(after.board().points(), [&](Point point) {
            return !violation(after, {white, point}) && lives(after.after({white, point}), "ah");
        });
    };
    EXPECT_EQ(moves_that(start_of("one-eye"), kills), answers_to("one-eye"));
}

TEST(FirstLessons, OnSekiPunishesWhoeverFillsASharedLiberty) {
    const Position start = start_of("seki");
    EXPECT_EQ(sorted(chain_at(start.board(), at("ah")).liberties), "ai ei");
    EXPECT_EQ(start.after(moves_from("Bai Wei")).prisoners().white, 4);
    EXPECT_EQ(start.after(moves_from("Wai Bei")).prisoners().black, 8);
    EXPECT_EQ(solution_of("seki").board(), start.board());
}

TEST(FirstLessons, OnCountingGiveTheEnginesFigures) {
    const auto count_at = [](const Position& position) {
        return count(position.board(), {}, position.prisoners(), {});
    };
    const auto surrounds = [&](std::size_t points) {
        return [=](const Position& after) { return count_at(after).territory.owned.black.size() >= points; };
    };
    EXPECT_EQ(moves_that(start_of("territory"), surrounds(8)), answers_to("territory"));
    EXPECT_EQ(moves_that(start_of("territory"), surrounds(9)), "");
    EXPECT_EQ(moves_that(start_of("counting"), surrounds(33)), answers_to("counting"));
    const Count counted = count_at(solution_of("counting"));
    EXPECT_EQ(counted.total(black), 33 + 1);
    EXPECT_EQ(counted.total(white), 27 + 6.5);
}

}  // namespace
}  // namespace kiroku::test
