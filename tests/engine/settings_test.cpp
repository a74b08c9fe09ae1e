#include "engine/settings/settings.hpp"

#include "tests/support/matchers.hpp"

namespace kiroku::test {
namespace {

TEST(TheSettings, EachTakesWhatItOffersAndChangesNoOther) {
    for (const Setting& setting : all_settings()) {
        for (const Setting::Offer& offer : setting.offers) {
            const Choices before{.terms = {.komi = 1}};
            const Choices after = changed(before, {{setting.key, offer.value}});
            EXPECT_EQ(setting.get(after), offer.value) << setting.key;
            Settings others = differences(before, after);
            others.erase(setting.key);
            EXPECT_THAT(others, IsEmpty()) << setting.key;
        }
    }
}

TEST(TheSettings, TheNextPairKeepsOnlyTheClubsOwn) {
    const Settings club{{"rules", "aga"}, {"time", "5m+10s"}, {"level", 3}, {"event", "Cup"}, {"black_seat", 2}};
    const Terms last = changed(changed(Terms(), club),
                               {{"black", "Kuro"}, {"round", "2"}, {"opponent", "W"}, {"handicap", 4}, {"komi", 0}});
    EXPECT_EQ(for_next_pair(last, std::nullopt), changed(Terms(), club));
}

}  // namespace
}  // namespace kiroku::test
