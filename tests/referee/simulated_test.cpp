#include "engine/life/assessment.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/rehearsal.hpp"

namespace kiroku::test {
namespace {

void expect_flawless(const Review& review) {
    EXPECT_EQ(review.exact, review.games) << review.notes;
    EXPECT_EQ(review.false_alarms, 0) << review.notes;
    EXPECT_FALSE(review.prompt_left);
}

class SimulatedEvening : public testing::TestWithParam<int> {};

TEST_P(SimulatedEvening, TheRecordIsWhatWasPlayedAndEveryPromptClears) {
    const auto seed = static_cast<std::uint64_t>(GetParam());
    const sim::Finish finish = seed % 2 == 0 ? sim::Finish::pressed : sim::Finish::spoken;
    const sim::Script script = sim::write_script(
        {.size = seed % 4 == 3 ? 13 : 9, .games = 2, .seed = seed, .mishaps = 0.15F, .finish = finish});
    ASSERT_GE(script.mishaps, 4);
    expect_flawless(rehearse_with_sightings(script, 0.002F, seed));
}

INSTANTIATE_TEST_SUITE_P(Seeds, SimulatedEvening, testing::Range(0, 8));

TEST(SimulatedGame, CountingWithALeakyBorderRaisesNoAlarm) {
    const sim::Script script =
        sim::write_script({.seed = 2079, .mishaps = 8 / (0.7F * 81), .finish = sim::Finish::spoken});
    const sim::Played& played = script.games.at(0);
    ASSERT_THAT(assess(Position(rules::japanese, played.setup).after(played.moves).board()).open_borders,
                Not(IsEmpty()));
    expect_flawless(rehearse_with_sightings(script, 0, 0));
}

TEST(SimulatedGame, IsRecordedThroughPixels) {
    expect_flawless(
        rehearse_with_pixels(sim::write_script({.seed = 1, .mishaps = 0.2F, .finish = sim::Finish::spoken}), 1));
}

}  // namespace
}  // namespace kiroku::test
