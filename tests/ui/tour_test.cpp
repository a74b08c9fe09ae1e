#include "tests/support/fingers.hpp"
#include "tests/support/matchers.hpp"

namespace kiroku::test {
namespace {

Fingers newcomer() {
    Fingers owner;
    owner.choose({"Menu", "Test this table"});
    return owner;
}

std::string headline_for(Fingers& owner) {
    return english(owner.page().message.headline);
}

TEST(Tour, LeadsFromTheButtonsToTheFirstStone) {
    Fingers owner = newcomer();
    EXPECT_EQ(headline_for(owner.choose({"Press", "Press", "Press"})), "Press each button");
    EXPECT_EQ(headline_for(owner.choose({"Press", "Deutsch"})), "Did you hear three notes?");
    EXPECT_EQ(owner.table.view().preferences.language.tag, "de");
    EXPECT_TRUE(std::holds_alternative<ui::Viewfinder>(owner.choose({"Again", "Yes"}).page().body));
    EXPECT_EQ(headline_for(owner.choose({"Continue"})), "Play a black stone");
    owner.table.play("Bee");
    EXPECT_EQ(headline_for(owner), "Kiroku is ready");
    EXPECT_EQ(headline_for(owner.choose({"Done"})), "White to play");
}

TEST(Tour, GoesOnPastADeadButtonAndASilentBuzzer) {
    Fingers owner = newcomer();
    EXPECT_EQ(headline_for(owner.choose({"Press", "OK"})), "A button does nothing");
    EXPECT_EQ(headline_for(owner.choose({"Continue", "English", "No"})), "The buzzer is silent");
    EXPECT_EQ(headline_for(owner.choose({"Continue", "Continue"})), "Play a black stone");
}

TEST(Tour, ADoublePressTestsOneButton) {
    Fingers owner = newcomer();
    owner.press(ui::Button::top_left).press(ui::Button::top_left, Seconds(0.1));
    EXPECT_EQ(headline_for(owner), "Press each button");
}

TEST(Tour, WaitsForItsOwnerButNotOncePeoplePlay) {
    Fingers owner = newcomer();
    owner.table.wait(600).play("Bcc");
    EXPECT_EQ(headline_for(owner), "Press each button");
    owner.table.play("Wgg");
    EXPECT_EQ(headline_for(owner), "Black to play");
    EXPECT_THROW(owner.choose({"Menu", "Test this table"}), std::runtime_error);
}

TEST(Tour, CanBeTakenAgainOnceTheBoardIsCleared) {
    Fingers owner(Table().play("Bcc Wgg Bcg Wgc Bee").press(command::Resign{}).clear());
    owner.choose({"Menu", "Test this table", "Press", "OK", "Continue", "English", "Yes", "Continue"});
    EXPECT_EQ(headline_for(owner), "Play a black stone");
    owner.table.play("Bee");
    EXPECT_EQ(headline_for(owner), "Kiroku is ready");
}

}  // namespace
}  // namespace kiroku::test
