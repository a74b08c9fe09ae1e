#include "engine/life/assessment.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/rehearsal.hpp"

namespace kiroku::test {
namespace {

void expect_flawless(const Review& review) {
    EXPECT_EQ(review.exact, review.games) << review.notes;
    EXPECT_EQ(review.right_results, review.counted) << review.notes;
    EXPECT_EQ(review.phantoms, 0) << review.notes;
    EXPECT_EQ(review.false_alarms, 0) << review.notes;
    EXPECT_FALSE(review.prompt_left);
}

class SimulatedEvening : public testing::TestWithParam<int> {};

TEST_P(SimulatedEvening, TheRecordIsWhatWasPlayedAndEveryPromptClears) {
    const auto seed = static_cast<std::uint64_t>(GetParam());
    sim::Plot plot = club_plot(seed);
    plot.size = seed % 4 == 3 ? 13 : 9;
    plot.games = 2;
    plot.mishaps = 0.15F;
    const sim::Script script = sim::write_script(plot);
    ASSERT_GE(script.mishaps.size(), 4);
    expect_flawless(rehearse_with_sightings(script, 0.002F, seed));
}

INSTANTIATE_TEST_SUITE_P(Seeds, SimulatedEvening, testing::Range(0, 10));

TEST(SimulatedGame, CountingWithALeakyBorderRaisesNoAlarm) {
    const sim::Script script =
        sim::write_script({.seed = 2125, .mishaps = 8 / (0.7F * 81), .finish = sim::Finish::japanese_count});
    const sim::Played& played = script.games.at(0);
    ASSERT_THAT(assess(Position(rules::japanese, played.setup).after(played.moves).board()).open_borders,
                Not(IsEmpty()));
    expect_flawless(rehearse_with_sightings(script, 0, 0));
}

TEST(SimulatedGame, IsRecordedThroughPixels) {
    expect_flawless(rehearse_with_pixels(
        sim::write_script({.seed = 1, .mishaps = 0.2F, .habits = 0.3F, .finish = sim::Finish::japanese_count}), 1));
}

}  // namespace
}  // namespace kiroku::test
