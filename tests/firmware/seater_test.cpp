// A table that takes a hall's pairings.

#include "firmware/table/seater.hpp"

#include "tests/support/games_folder.hpp"
#include "ui/display/wording.hpp"

namespace kiroku::test {
namespace {

Seating seating_for(const std::string& black_name) {
    return {"id-" + black_name, {{"black", black_name}, {"white", "Shiro"}, {"round", "2"}, {"komi", 7.5}}};
}

/// It follows the table until it has nothing more to order, as a live table has it do.
class SeatedTable : public RecordedTable {
public:
    using RecordedTable::RecordedTable;

    SeatedTable& offer(const Seating& seating) {
        seater_.offer(seating);
        return follow();
    }

    SeatedTable& follow() {
        for (int round = 0; round < 4; ++round) seater_.follow(TableView(sitting.view()));
        save();
        return *this;
    }

    SeatedTable& play_to_the_end() {
        play("Bcc Wgg Bcg").press(command::Resign{});
        return follow();
    }

    SeatedTable& clear() {
        for (int look = 0; look < 4; ++look) show(Board(9));
        return follow();
    }

    [[nodiscard]] std::string black_name() const { return sitting.view().record.terms.names.black; }

    [[nodiscard]] std::string display() const {
        TableView view = sitting.view();
        view.is_paired = seater_.has_paired(view);
        const ui::Message message = ui::message_for(view);
        return english(message.headline) + " / " + english(message.detail);
    }

private:
    Seater seater_{recorder,
                   [this](const Command& command) { return refusal_of([&] { press(command); }) == "accepted"; }};
};

using Seats = GamesFolder;

TEST_F(Seats, AreShownAndGoToOneGameOnly) {
    SeatedTable table(folder);
    EXPECT_EQ(table.offer(seating_for("Ann")).clear().display(), "Black: Ann / White: Shiro · Round 2");
    table.play_to_the_end().clear().press(command::NewGame{});
    EXPECT_EQ(table.follow().display(), "Black starts / Just play: every move is recorded");
    EXPECT_EQ(table.black_name(), "");
    EXPECT_EQ(stored(table.library, 1).pairing, "id-Ann");
    EXPECT_EQ(stored(table.library, 2).pairing, "");
}

TEST_F(Seats, WaitForAGameInPlayAndItsReview) {
    SeatedTable table(folder);
    table.offer(seating_for("Ann")).play("Bee");
    EXPECT_EQ(table.offer(seating_for("Bo")).black_name(), "Ann");
    table.play("Wdd").press(command::Resign{});
    EXPECT_EQ(table.follow().display(), "White wins by resignation / Saved. Clear the board for round 2");
    EXPECT_EQ(table.clear().display(), "Black: Bo / White: Shiro · Round 2");
    EXPECT_EQ(stored(table.library, 1).game.record.terms.names.black, "Ann");
    EXPECT_EQ(stored(table.library, 2).pairing, "id-Bo");
}

TEST_F(Seats, LeaveTheLastPlayersToSayWhoWon) {
    SeatedTable table(folder);
    table.play("Bcc Wgg Bcg Wgc Bee Wec Bge Wce Beg Wdd Bff Wbb");
    EXPECT_THAT(table.offer(seating_for("Bo")).clear().display(), testing::StartsWith("Who won?"));
    table.show(board_from("X", 9)).show(board_from("X", 9));
    EXPECT_EQ(table.follow().black_name(), "Bo");
    EXPECT_EQ(table.recorder.pairing(), "id-Bo");
}

TEST_F(Seats, HoldOverTheSettingsFileAfterARestartButAreNotPlayedTwice) {
    SeatedTable(folder).offer(seating_for("Ann"));
    {
        SeatedTable again(folder, {{"komi", 5.5}});
        EXPECT_EQ(komi(again.offer(seating_for("Ann")).sitting.view().record.terms), 7.5);
        again.play_to_the_end().press(command::NewGame{});
    }
    EXPECT_EQ(SeatedTable(folder).clear().offer(seating_for("Ann")).black_name(), "");
}

TEST_F(Seats, CanBeTakenBackAndLeaveTheDirectorsChangesAlone) {
    SeatedTable table(folder);
    table.offer(seating_for("Ann")).press(Settings{{"black", "Anne"}});
    EXPECT_EQ(table.offer(seating_for("Ann")).black_name(), "Anne");
    EXPECT_EQ(table.offer({}).black_name(), "");
    table.offer(seating_for("Ann"))
        .play_to_the_end()
        .offer(seating_for("Bo"))
        .offer({})
        .clear()
        .press(command::NewGame{});
    EXPECT_EQ(table.follow().black_name(), "");
}

TEST(Seatings, CannotChangeATablesPreferences) {
    EXPECT_EQ(parse_seating(R"({"id": "a", "mode": "teaching", "komi": 7.5})").terms, (Settings{{"komi", 7.5}}));
    EXPECT_THAT(refusal_of([] { return parse_seating(R"({"id": "a", "handicap": 99})"); }), HasSubstr("handicap"));
}

}  // namespace
}  // namespace kiroku::test
