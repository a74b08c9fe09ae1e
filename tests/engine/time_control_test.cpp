#include "engine/clock/time_control.hpp"

#include "tests/support/matchers.hpp"

namespace kiroku::test {
namespace {

/// What is left after moves that take these many seconds: "8" or "8x3".
std::string left_after(std::string_view text, const std::vector<double>& moves) {
    const TimeControl control = parse_time_control(text);
    TimeLeft left = full_time(control);
    for (const double seconds : moves) left = after_moving(control, after_thinking(control, left, Seconds(seconds)));
    return std::to_string(std::lround(left.time.count())) + (left.count > 0 ? 'x' + std::to_string(left.count) : "");
}

TEST(TimeControls, AbsoluteTimeOnlyRunsDown) {
    EXPECT_EQ(left_after("1m", {10, 20}), "30");
    EXPECT_EQ(left_after("1m", {50, 20}), "0");
}

TEST(TimeControls, AByoYomiPeriodIsLostOnlyIfItIsUsedUp) {
    EXPECT_EQ(left_after("10s+3x8s", {9}), "1");
    EXPECT_EQ(left_after("10s+3x8s", {9, 7, 7}), "8x3");
    EXPECT_EQ(left_after("10s+3x8s", {27}), "8x1");
    EXPECT_EQ(left_after("10s+3x8s", {35, 1}), "0x1");
    EXPECT_EQ(left_after("0+2x30s", {}), "30x2");
}

TEST(TimeControls, ACanadianPeriodStartsAfreshWhenItsStonesArePlayed) {
    EXPECT_EQ(left_after("10s+3/1m", {15, 20}), "35x1");
    EXPECT_EQ(left_after("10s+3/1m", {15, 20, 30}), "60x3");
    EXPECT_EQ(left_after("10s+3/1m", {15, 20, 36}), "0x1");
}

TEST(TimeControls, FischerAddsTimeUnlessTheFlagHasFallen) {
    EXPECT_EQ(left_after("1m+10s", {4, 4}), "72");
    EXPECT_EQ(left_after("1m+10s", {61}), "0");
}

TEST(TimeControls, AreWrittenAsTheyAreRead) {
    for (const char* text : {"none", "30m", "30m+5x30s", "30m+15/5m", "20m+10s", "90s"}) {
        EXPECT_EQ(notation(parse_time_control(text)), text);
    }
    EXPECT_EQ(notation(parse_time_control("1H30M + 5X1M")), "90m+5x1m");
}

TEST(TimeControls, AreRefusedWithTheCause) {
    const auto refusal = [](const char* text) { return refusal_of([&] { return parse_time_control(text); }); };
    for (const char* text : {"", "30", "m", "-5m", "30m+", "30m+x30s", "30m+5x", "1s1m", "99999999999m"}) {
        EXPECT_THAT(refusal(text), HasSubstr("looks like")) << text;
    }
    EXPECT_THAT(refusal("25h"), HasSubstr("at most 24h"));
    EXPECT_THAT(refusal("0m"), HasSubstr("no time"));
    EXPECT_THAT(refusal("1m+0x30s"), HasSubstr("from 1 to 100"));
}

}  // namespace
}  // namespace kiroku::test
