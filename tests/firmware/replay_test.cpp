// A game's log gives the game.

#include "firmware/export/replay.hpp"

#include "tests/support/games.hpp"
#include "tests/support/games_folder.hpp"
#include "tests/support/lessons.hpp"
#include "tests/support/slow_thinker.hpp"
#include "vision/simulator/play/performance.hpp"
#include "vision/simulator/play/script_generator.hpp"

namespace kiroku::test {
namespace {

class Replays : public GamesFolder, public testing::WithParamInterface<int> {
protected:
    /// Gives how many moves there are in all.
    std::size_t expect_each_log_to_give_its_game(Library& library) const {
        std::size_t moves = 0;
        for (const Summary& summary : library.summaries()) {
            const StoredGame game = stored(library, number_of(summary.id));
            EXPECT_TRUE(replay_log(log_of(folder, game)) == game.game) << "game " << number_of(summary.id);
            moves += game.game.record.entries.size();
        }
        return moves;
    }
};

TEST_P(Replays, OfAnEveningWithRandomCommandsAndRestartsGiveTheStoredGames) {
    const auto seed = static_cast<std::uint64_t>(GetParam());
    Dice dice(seed);
    sim::Performance performance(
        sim::write_script({.games = 2,
                           .seed = seed,
                           .mishaps = 0.1F,
                           .finish = seed % 2 == 0 ? sim::Finish::pressed : sim::Finish::japanese_count}));
    const Settings house{{"time", seed % 3 == 0 ? "2m+3x10s" : "none"}};
    auto table = std::make_unique<RecordedTable>(folder, house);
    SlowThinker thinker(Seconds(dice.between(0, 1)));
    int restarts = 0;
    int obeyed = 0;
    for (Seconds now{}, switched_on{}; now < performance.script().length; now += Seconds(dice.between(0.09F, 0.11F))) {
        sim::Moment moment = performance.at(now);
        table->see(sim::glance(moment, 0.002F, dice), now - switched_on);
        thinker.follow(table->sitting, table->recorder);
        if (dice.chance(0.006F)) moment.presses.push_back(random_command(table->sitting.view(), dice));
        for (const Command& command : moment.presses) {
            obeyed += refusal_of([&] { return &table->press(command); }) == "accepted" ? 1 : 0;
        }
        if (dice.chance(0.001F)) table->library.tidy();
        if (dice.chance(0.001F)) {
            const Edit later = random_edit(stored(table->library, 1).game.record, dice);
            static_cast<void>(refusal_of([&] { return table->library.amend(GameId{1}, later, Author::page); }));
        }
        if (dice.chance(0.0008F) || (restarts == 0 && now > Seconds(100))) {
            expect_each_log_to_give_its_game(table->library);
            table.reset();
            table = std::make_unique<RecordedTable>(folder, house);
            switched_on = now;
            ++restarts;
        }
    }
    EXPECT_GT(expect_each_log_to_give_its_game(table->library), 10);
    EXPECT_GT(obeyed, 3);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Replays, testing::Range(0, 8));

using InputLogs = GamesFolder;

TEST_F(InputLogs, ThreeHundredMovesWithHandsTakeUnder300Kilobytes) {
    Dice dice(1);
    sim::Performance performance(sim::write_script({.size = 19, .seed = 1, .mishaps = 0.03F}));
    RecordedTable table(folder);
    for (Seconds now{}; now < performance.script().length && table.sitting.view().record.entries.size() < 300;
         now += Seconds(dice.between(0.095F, 0.105F))) {
        table.see(sim::glance(performance.at(now), 0.002F, dice), now);
    }
    ASSERT_GE(table.sitting.view().record.entries.size(), 300);
    EXPECT_LT(stored(table.library, 1).log_size, 300'000);
}

TEST_F(InputLogs, GiveTheGameThatASecondLookMadeEvenIfTheyDoNotSayWhenItCame) {
    RecordedTable table(folder);
    Board board = table.play("Bcc Wde Bgg Wfe Bcg Wed").sitting.view().board;
    board.set(at("ee"), black);
    table.see(sighting_of(board), table.sitting.now() + Seconds(0.1));
    table.see(sighting_of(board), table.sitting.now() + Seconds(0.1));
    board.set(at("ee"), std::nullopt);
    for (const auto& [colour, point] : moves_from("Wef Bhh Wbb")) {
        board.set(point.value_or(Point()), colour);
        table.show(board);
    }
    for (int frame = 0; frame < 20; ++frame) table.see(sighting_of(Board(9)), table.sitting.now() + Seconds(0.1));
    table.save();
    const StoredGame before = stored(table.library, 1);
    const std::string silent_log = log_of(folder, before);
    const StoredGame after = stored(table.show(Board(9)).library, 1);

    EXPECT_EQ(text_of(before.game.record.moves()), "Bcc Wde Bgg Wfe Bcg Wed B- Wef Bhh Wbb");
    EXPECT_EQ(text_of(after.game.record.moves()), "Bcc Wde Bgg Wfe Bcg Wed Bee Wef Bhh Wbb");
    EXPECT_THAT(log_of(folder, after), HasSubstr(R"({"second_look":true})"));
    EXPECT_TRUE(replay_log(log_of(folder, after)) == after.game);
    EXPECT_EQ(replay_log(silent_log).record.moves(), after.game.record.moves());
}

TEST_F(InputLogs, GiveTheGamesOnEitherSideOfALessonThatWasLeftWithItsCameraAsleep) {
    RecordedTable table(folder);
    table.play("Bcc Wgg Bcg Wgc Bee").press(starting("liberties")).show(board_from("O", 9));
    table.see(sighting_of(board_from("O", 9)), table.sitting.now() + Seconds(60));
    table.see(sighting_of(Board(9)), table.sitting.now() + Seconds(3600));
    EXPECT_EQ(text_of(table.show(Board(9)).play("Bdd Wff").sitting.view().record.moves()), "Bdd Wff");
    for (const int id : {1, 2}) {
        const StoredGame game = stored(table.library, id);
        EXPECT_TRUE(replay_log(log_of(folder, game)) == game.game) << id;
    }
}

TEST_F(InputLogs, AGameThatIsTakenUpAgainKeepsItsIdAndItsLog) {
    RecordedTable(folder).play("Bcc Wgg Bcg Wgc").press(command::NewGame{}).library.tidy();
    RecordedTable table(folder);
    table.library.amend(GameId{1}, edit::Details{{{"black", "Kuro"}}}, Author::page);
    table.show(replay(stored(table.library, 1).game.record).board()).press(command::GoBack{}).play("Bee");
    const StoredGame game = stored(table.library, 1);
    EXPECT_EQ(text_of(game.game.record.moves()), "Bcc Wgg Bcg Wgc Bee");
    EXPECT_EQ(players(table.library), "Kuro;");
    EXPECT_TRUE(replay_log(log_of(folder, game)) == game.game);
}

TEST_F(InputLogs, SayWhichPointsWereOutsideThePicture) {
    RecordedTable table(folder);
    Board board(9);
    for (const auto& [colour, point] : moves_from("Bcc Wgg Bcg Wgc Baa Wee Bef Wfe")) {
        board.set(point.value_or(Point()), colour);
        Sighting sighting = sighting_of(board);
        sighting[at("aa")] = Glimpse::unknown(Edge::bottom);
        for (int frame = 0; frame < 20; ++frame) table.see(sighting, table.sitting.now() + Seconds(0.1));
    }
    table.save();
    const StoredGame game = stored(table.library, 1);
    EXPECT_EQ(std::ranges::count_if(game.game.record.entries, is_in_doubt), 1);
    OutOfView logged;
    const auto note = [&](const Referee& referee, Seconds /*now*/) { logged = referee.view().out_of_view; };
    EXPECT_TRUE(replay_log(log_of(folder, game), note) == game.game);
    EXPECT_EQ(logged, (OutOfView{{at("aa")}, {Edge::bottom}}));
}

TEST_F(InputLogs, ABoardThatIsLeftAloneLogsNothing) {
    RecordedTable table(folder);
    const Board board = table.play("Bcc Wgg").sitting.view().board;
    Dice dice(1);
    const auto wait_until = [&](Seconds end) {
        for (Seconds now = table.sitting.now(); now < end; now += Seconds(dice.between(0.09F, 0.11F))) {
            table.see(sighting_of(board), now);
        }
        table.save();
        return stored(table.library, 1).log_size;
    };
    const int before = wait_until(Seconds(60));
    EXPECT_EQ(wait_until(Seconds(600)), before);
    const Entry next = table.play("Bee").sitting.view().record.entries.back();
    EXPECT_GT(next.when.after, Seconds(599));
}

TEST_F(InputLogs, FiddlingBeforeAGameDoesNotPileUp) {
    RecordedTable table(folder);
    Sighting sighting = sighting_of(Board(9));
    for (int frame = 0; frame < 21'000; ++frame) {
        sighting[at("aa")].hidden = frame % 2 == 1 && frame < 20'700;
        table.see(sighting, Seconds(0.1 * frame));
    }
    const StoredGame game = stored(table.play("Bcc Wgg").library, 1);
    EXPECT_LT(game.log_size, 2000);
    EXPECT_EQ(text_of(replay_log(log_of(folder, game)).record.moves()), "Bcc Wgg");
}

TEST_F(InputLogs, MoreRepeatsThanAreEverWrittenAreRefusedAtOnce) {
    RecordedTable table(folder);
    const std::string log = log_of(folder, stored(table.play("Bcc").library, 1));
    EXPECT_THAT(refusal_of([&] { return replay_log(log + "\xff\x7f"); }), HasSubstr("repeats a picture too often"));
}

TEST_F(InputLogs, AnyOneByteChangedIsReplayedOrRefused) {
    RecordedTable table(folder);
    const std::string log = log_of(folder, stored(table.play_game("Kuro").library, 1));
    int refused = 0;
    for (std::size_t i = 0; i < log.size(); ++i) {
        for (const char byte : {'\0', '9', '\x82'}) {
            refused +=
                refusal_of([&] { return replay_log(std::string(log).replace(i, 1, 1, byte)); }) != "accepted" ? 1 : 0;
        }
    }
    EXPECT_GT(refused, std::ssize(log));
}

}  // namespace
}  // namespace kiroku::test
