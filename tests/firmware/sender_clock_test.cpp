#include "firmware/table/sender_clock.hpp"

#include <gmock/gmock.h>

namespace kiroku::test {
namespace {

/// A table that starts at 100 seconds, on a machine that has been up for 5,000.
class SentPictures : public testing::Test {
protected:
    static constexpr double dropped = -1;

    /// The time at the table of a picture that comes now.
    double place(double taken, const std::string& camera = "phone") {
        const std::optional<Seconds> time = clock.place({Seconds(taken), camera}, latest, steady);
        latest = time.value_or(latest);
        return time.value_or(Seconds(dropped)).count();
    }

    void wait(double seconds) { steady += Seconds(seconds); }
    [[nodiscard]] double now() const { return clock.now(steady).count(); }

    Seconds steady{5000};
    Seconds latest{100};
    SenderClock clock{latest, steady};
};

TEST_F(SentPictures, TimeRunsWithoutThem) {
    EXPECT_EQ(place(7), 100);
    wait(30);
    EXPECT_EQ(now(), 130);
    EXPECT_EQ(clock.silence(steady), Seconds(30));
}

TEST_F(SentPictures, ABacklogKeepsTheTimesAtWhichItWasTaken) {
    place(7);
    wait(10);
    EXPECT_EQ(place(8), 101);
    EXPECT_EQ(place(12), 105);
    EXPECT_EQ(now(), 110);
}

TEST_F(SentPictures, ASenderThatIsFasterThanLifeTakesTheTableAlong) {
    place(0);
    EXPECT_EQ(place(60), 160);
    wait(1);
    EXPECT_EQ(now(), 161);
}

TEST_F(SentPictures, OneThatComesAgainIsDropped) {
    place(7);
    place(20);
    EXPECT_EQ(place(20), dropped);
    EXPECT_EQ(place(7), dropped);
    EXPECT_EQ(place(21), 114);
}

TEST_F(SentPictures, ThoseFromBeforeACommandFollowItAsFarApartAsTheyWere) {
    place(7);
    wait(10);
    latest = Seconds(110);
    EXPECT_EQ(place(8), 110);
    EXPECT_EQ(place(11), 113);
}

TEST_F(SentPictures, AnotherCameraStartsFromNow) {
    place(7);
    wait(10);
    EXPECT_EQ(place(900, "tablet"), 110);
    EXPECT_EQ(place(901, "tablet"), 111);
}

TEST_F(SentPictures, SoDoesAClockThatHasStartedAgainOrBeenSet) {
    place(50, "");
    wait(10);
    EXPECT_EQ(place(49, ""), dropped);
    EXPECT_EQ(place(0, ""), 110);
    wait(10);
    EXPECT_EQ(place(1.8e9, ""), 120);
}

}  // namespace
}  // namespace kiroku::test
