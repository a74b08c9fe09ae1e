#include "engine/rules/handicap.hpp"
#include "engine/words/catalogue.hpp"
#include "tests/support/matchers.hpp"

namespace kiroku::test {
namespace {

TEST(Phrases, AgreeWithTheirFirstNumber) {
    EXPECT_EQ(english(say::take_off_white(1)), "Take off 1 white stone");
    EXPECT_EQ(english(say::unnamed_game(48, 1)), "1 · 48 moves");
    EXPECT_EQ(english(say::prisoners(0)), "0 prisoners");
}

TEST(Phrases, LeaveAPlayersTextAsItIs) {
    EXPECT_EQ(english(say::resigns("{0} {}")), "{0} {} resigns");
    EXPECT_EQ(english(say::resigns(say::black)), "Black resigns");
}

TEST(Phrases, FollowEachLanguagesPluralsAndDecimals) {
    const auto in = [](const char* tag, const Phrase& phrase) { return worded(phrase, language_named(tag)); };
    EXPECT_EQ(in("de", say::stones(1)) + ", " + in("de", say::stones(0)), "1 Stein, 0 Steine");
    EXPECT_EQ(in("fr", say::stones(0)) + ", " + in("fr", say::stones(2)), "0 pierre, 2 pierres");
    EXPECT_EQ(in("es", say::stones(1'000'000)), "1000000 piedras");
    EXPECT_EQ(in("de", say::komi_of(6.5)), "Komi 6,5");
    EXPECT_THAT(in("ja", say::wins_by(say::white, 2.5)), testing::AllOf(HasSubstr("白"), HasSubstr("2.5目")));
    EXPECT_EQ(in("ja", Phrase(MessageId{"In no catalogue"})), "In no catalogue");
}

TEST(Languages, AreKnownByTheTagsThatPhonesAndPeopleGive) {
    for (const auto& [given, tag] : {std::pair{"ja-JP", "ja"},
                                     {"zh", "zh-Hans"},
                                     {"zh-TW", "zh-Hant"},
                                     {"zh_HK", "zh-Hant"},
                                     {"ZH-hant", "zh-Hant"},
                                     {" DE ", "de"},
                                     {"es-419", "es"},
                                     {"nl,en-GB,fr", "en"}}) {
        EXPECT_EQ(language_named(given).tag, tag) << given;
    }
    for (const char* unknown : {"nl", "", "klingon", "日本"}) {
        EXPECT_THAT(refusal_of([&] { return language_named(unknown); }), HasSubstr("one of en, ja, ko")) << unknown;
    }
}

TEST(Ranks, AreUnderstoodAsEachLanguageWritesThem) {
    for (const auto& [given, plain] : {std::pair{"初段", "1d"},
                                       {"3級", "3k"},
                                       {"2단", "2d"},
                                       {"초단", "1d"},
                                       {"１５级", "15k"},
                                       {"十二級", "12k"},
                                       {"二十級", "20k"},
                                       {"アマ三段", "3d"},
                                       {"业余5段", "5d"},
                                       {"프로 9단", "9p"},
                                       {"5. Kyu", "5k"},
                                       {"1er dan", "1d"},
                                       {"4º kyū", "4k"}}) {
        EXPECT_TRUE(parse_rank(given) && parse_rank(given) == parse_rank(plain)) << given;
    }
    for (const char* none : {"初級", "段", "十段", "三三段", "0級", "36급"}) EXPECT_FALSE(parse_rank(none)) << none;
}

}  // namespace
}  // namespace kiroku::test
