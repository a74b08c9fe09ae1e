#include "firmware/export/exports.hpp"
#include "firmware/hall/delivery.hpp"
#include "tests/support/games.hpp"
#include "tests/support/games_folder.hpp"

namespace kiroku::test {
namespace {

using TheLibrary = GamesFolder;

TEST_F(TheLibrary, ListsNewestFirstWhateverTheDatesSay) {
    stock({"First", "Second", "Third"});
    Library library(folder);
    library.amend(GameId{3}, edit::Details{.date = "1999-01-01"}, Author::page);
    EXPECT_EQ(players(library), "Third;Second;First;");
    EXPECT_THAT(exported({.game = game_with("Bcc")}, sgf_format), Not(HasSubstr("DT[")));
}

TEST_F(TheLibrary, FindsAPlayerInAnyCaseWithOrWithoutAccents) {
    stock({"Ünal Nguyễn", "本因坊", "100% '; DROP TABLE games; --"});
    Library library(folder);
    EXPECT_EQ(players(library, {.player = "unal NGUYEN"}), "Ünal Nguyễn;");
    EXPECT_EQ(players(library, {.player = "因"}), "本因坊;");
    EXPECT_EQ(players(library, {.player = "%"}), "100% '; DROP TABLE games; --;");
    EXPECT_EQ(players(library, {.player = "shiro", .before = GameId{3}, .limit = 1}), "本因坊;");
}

std::string found_among(const std::vector<std::string>& names, const Query& query) {
    std::vector<Summary> games;
    games.reserve(names.size());
    for (const std::string& name : names) games.push_back({.names = {"", name}, .is_listed = true});
    std::string found;
    for (const Summary& game : matching(games, query)) found += game.names.white;
    return found;
}

TEST(Search, FindsANameHoweverItIsTyped) {
    const std::vector<std::pair<std::string, std::string>> typed_and_meant{{"lukasz", "Łukasz"},
                                                                           {"dang", "Đặng"},
                                                                           {"井山裕太", "井山 裕太"},
                                                                           {"芝野　虎", "芝野虎丸"},
                                                                           {"ヒカル", "ひかる"},
                                                                           {"ｱｷﾗ", "アキラ"},
                                                                           {"o’neil", "O'Neil"},
                                                                           {"d'arc", "D’Arc"},
                                                                           {"strasse", "Straße"},
                                                                           {"soren", "Søren"},
                                                                           {"lee sedol", "Lee Se-dol"},
                                                                           {"isik", "Işık"},
                                                                           {"алена", "Алёна"},
                                                                           {"하늘", "이 하늘"},
                                                                           {"ＳＡＭ", "Sam"}};
    std::vector<std::string> names{"あぎら"};
    for (const auto& [typed, meant] : typed_and_meant) names.push_back(meant);
    for (const auto& [typed, meant] : typed_and_meant) EXPECT_EQ(found_among(names, {.player = typed}), meant);
}

TEST(Search, CanMatchOnePlayerExactly) {
    EXPECT_EQ(found_among({"Anna", "Ann", "Joann"}, {.player = "ann", .is_exact = true}), "Ann");
}

TEST_F(TheLibrary, IsNotSharedByTwoTables) {
    const Library first(folder);
    EXPECT_THAT(refusal_of([&] { return Library(folder).warning(); }), HasSubstr("another Kiroku"));
}

TEST_F(TheLibrary, MendsAFiledGameButNotOneThatATableHolds) {
    RecordedTable table(folder);
    table.play_game("Filed").play("Bee Wcc");
    const auto move_first = [&](int id) {
        return table.library.amend(GameId{id}, edit::RelocateMove{MoveNumber{1}, at("aa")}, Author::page);
    };
    EXPECT_EQ(text_of(move_first(1).value_or(StoredGame()).game.record.moves()), "Baa Wgg");
    EXPECT_EQ(refusal_of([&] { return move_first(2); }), "that game is on a table");
}

TEST_F(TheLibrary, CollectsAGameOnceAndKeepsItsLatestEdition) {
    Library library(folder);
    for (const int edition : {2, 2, 3, 1}) {
        const Game game = game_with("Bcc", {.names = {std::to_string(edition), ""}});
        EXPECT_TRUE(library.collect(
            parse_delivery(delivery_of({.id = GameId{40}, .uid = "u", .edition = edition, .game = game}, false))));
    }
    EXPECT_EQ(players(library), "3;");
}

TEST(Deliveries, KeepToTheApisLimits) {
    const auto refusal = [](const Terms& terms) {
        return refusal_of([&] {
            return parse_delivery(delivery_of({.id = GameId{1}, .uid = "u", .game = game_with("Bcc", terms)}, false));
        });
    };
    EXPECT_THAT(refusal({.event = std::string(300, 'x')}), HasSubstr("at most 200 bytes"));
    EXPECT_THAT(refusal({.komi = 5000}), HasSubstr("komi must be"));
}

TEST_F(TheLibrary, TheSettingsFileRulesTheNextGameButNotTheOneInHand) {
    TableView before =
        RecordedTable(folder).press(Settings{{"black", "Kuro"}, {"seat", 1}}).play("Bcc Wgg Bcg Wgc").sitting.view();
    RecordedTable reopened(folder, {{"rules", "aga"}});
    before.next.rules = rules::aga;
    EXPECT_EQ(reopened.sitting.view(), before);
    EXPECT_EQ(reopened.press(command::NewGame{}).sitting.view().record.terms, Terms{.rules = rules::aga});
}

/// A machine with no clock of its own, which wakes in 2024.
class Dates : public GamesFolder {
protected:
    static constexpr Seconds hour{3600};

    std::string dates() {
        std::string all;
        for (const Summary& game : matching(table.library.summaries(), {})) all.insert(0, game.date + ' ');
        return all;
    }

    Seconds elapsed{};
    std::optional<std::time_t> server_offset;
    RecordedTable table{
        folder,
        {},
        Calendar({[this] { return elapsed; },
                  [this] { return server_offset.value_or(1'704'110'400) + std::lround(elapsed.count()); },
                  [this] { return server_offset.has_value(); }})};
};

TEST_F(Dates, FollowTheTimeThatHasPassedSinceAPhoneSpoke) {
    table.library.hear_date("2031-05-06", 19 * hour);
    table.play_game("Tuesday");
    elapsed += 7 * 24 * hour;
    table.play_game("A week on");
    EXPECT_EQ(table.library.hear_date("2031-06-01"), "2031-06-01");
    table.play_game("Corrected");
    EXPECT_EQ(dates(), "2031-05-06 2031-05-13 2031-06-01 ");
}

TEST_F(Dates, TheNextDaysFirstPhoneLeavesYesterdaysGamesOnYesterdayAndAMendedOneAlone) {
    table.play_game("Yesterday")
        .play_game("Mended")
        .library.amend(GameId{2}, edit::Details{.date = "2030-01-02"}, Author::page);
    elapsed += 23 * hour;
    table.play_game("Today").library.hear_date("2031-05-07");
    EXPECT_EQ(dates(), "2031-05-06 2030-01-02 2031-05-07 ");
}

TEST_F(Dates, ATimeServerBeatsAPhoneBeforeOrAfterIt) {
    table.library.hear_date("2031-05-06");
    table.play_game("Before");
    server_offset = 1'893'499'200;  // Noon on 1 January 2030.
    table.library.tidy();
    EXPECT_EQ(table.library.hear_date("2031-05-06"), date_of(1'893'499'200));
    EXPECT_EQ(dates(), date_of(1'893'499'200) + ' ');
}

}  // namespace
}  // namespace kiroku::test
