// The whole appliance, with its threads, from rendered pictures to the panel's pixels.

#include <sys/socket.h>
#include <sys/un.h>

#include "tests/support/matchers.hpp"
#include "tests/support/rig.hpp"
#include "vision/simulator/play/player.hpp"

namespace kiroku::test {
namespace {

using ui::Button;

class Device : public testing::Test {
protected:
    [[nodiscard]] Config config(const Settings& house = {}) const {
        return {.house = house, .folder = scratch / "games"};
    }

    Scratch scratch;
};

auto in_phase(Phase phase) {
    return [phase](const TableView& view) { return view.phase == phase; };
}

auto prompting(Prompt::Kind kind) {
    return [kind](const TableView& view) { return view.prompt.kind == kind; };
}

TEST_F(Device, TheCodeOnThePanelLeadsToTheGame) {
    Rig rig(config());
    rig.play("Bcc Wgg Bcg");
    rig.press(Button::bottom_right);
    rig.press(Button::bottom_right);
    rig.await(in_phase(Phase::finished), "the resignation");

    std::string address;
    wait_until(
        [&] {
            scratch.write("panel.png", rig.shown().screen.png());
            return !(address = scratch.run("zbarimg --quiet --raw --oneshot --nodbus panel.png").out).empty();
        },
        "a code");
    const std::string origin = "http://127.0.0.1:" + std::to_string(rig.port());
    ASSERT_EQ(address, origin + "/games/1");
    EXPECT_THAT(scratch.run("curl --fail --noproxy '*' " + address).out, HasSubstr("<title>Kiroku"));
    EXPECT_THAT(scratch.run("curl --noproxy '*' " + origin + "/api/games/1.sgf").out,
                HasSubstr("RE[B+R]\n;B[cc];W[gg];B[cg])"));
}

TEST_F(Device, TakesEachPressWhileTheCameraIsHeldUp) {
    Rig rig(config());
    rig.play("Bcc Wgg Bcg");
    rig.hold_up_camera();
    rig.press(Button::bottom_right);
    rig.press(Button::bottom_right);
    EXPECT_EQ(rig.await(in_phase(Phase::finished), "the resignation").phase, Phase::finished);
}

TEST_F(Device, StartsWithItsTourUntilItHasAGame) {
    Config with_tour = config();
    with_tour.has_tour = true;
    {
        Rig rig(with_tour);
        EXPECT_TRUE(exists(scratch / "games/certificate.pem"));
        using enum Button;
        for (const Button button : {top_left, bottom_left, top_right, bottom_right, bottom_right}) rig.press(button);
        wait_until([&] { return rig.notes().size() == 3; }, "the buzzer's test");
        rig.play("Bcc Wgg");
    }
    Rig rig(with_tour, Position(rules::japanese, Board(9)).after(moves_from("Bcc Wgg")).board());
    rig.press(Button::top_left);
    rig.await([](const TableView& view) { return view.record.entries.size() == 3; }, "the pass");
}

TEST_F(Device, TellsSystemdThatItIsReadyAndAliveEvenWithNoPicture) {
    const Descriptor systemd(socket(AF_UNIX, SOCK_DGRAM, 0));
    sockaddr_un address{AF_UNIX};
    (scratch / "notify").string().copy(address.sun_path, sizeof address.sun_path - 1);
    ASSERT_EQ(bind(systemd.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    setenv("NOTIFY_SOCKET", address.sun_path, 1);
    Rig rig(config());
    rig.set_camera_working(false);
    std::string heard;
    wait_until(
        [&] {
            std::array<char, 64> news{};
            heard += recv(systemd.get(), news.data(), news.size() - 1, MSG_DONTWAIT) > 0 ? news.data() : "";
            return heard.size() >= 27;
        },
        "the news");
    EXPECT_EQ(heard, "READY=1WATCHDOG=1WATCHDOG=1");
}

TEST_F(Device, AStoppedCameraIsReportedAndTheGameGoesOn) {
    Rig rig(config());
    rig.play("Bcc Wgg");
    rig.set_camera_working(false);
    EXPECT_EQ(rig.await(prompting(Prompt::Kind::camera), "the warning").prompt.obstacle, Obstacle::no_picture);
    wait_until([&] { return !rig.notes().empty(); }, "a sound");
    rig.set_camera_working(true);
    rig.play("Bcg");
    EXPECT_EQ(text_of(rig.view().record.moves()), "Bcc Wgg Bcg");
}

TEST_F(Device, AGameResumesTheRightWayRoundAfterTheBoardWasTurnedInTheDark) {
    Board board(9);
    {
        Rig rig(config());
        rig.play("Bcb Wfd Bdg Wgg Bbe");
        board = rig.view().board;
    }
    board.set(at("hb"), white);
    Rig rig(config(), turned(board, 1));
    const TableView view = rig.await([](const TableView& now) { return now.record.entries.size() != 5; }, "a move");
    EXPECT_EQ(text_of(view.record.moves()), "Bcb Wfd Bdg Wgg Bbe Whb");
}

TEST_F(Device, AWholeGameIsPlayedAgainstGnuGo) {
    Config against = config({{"opponent", "W"}, {"level", 1}});
    against.program.command.insert(against.program.command.end(), {"--seed", "1", "--never-resign"});
    Rig rig(against);
    sim::Player player;
    Dice dice(1);
    for (TableView view = rig.view(); view.phase != Phase::marking;) {
        const Move move = view.turn == black ? player.choose(replay(view.record), black, dice)
                                             : Move{white, view.prompt.points.at(0)};
        move.point ? rig.play(text_of({move})) : rig.press(Button::top_left);
        view = rig.await(
            [moves = view.record.entries.size()](const TableView& now) {
                return now.record.entries.size() > moves && !now.awaits_program && !asks_for_stones(now.prompt);
            },
            "the next turn");
    }
    rig.press(Button::top_left);
    const Record record = rig.await(in_phase(Phase::finished), "the count").record;
    EXPECT_GT(record.entries.size(), 30);
    EXPECT_EQ(record.terms.names.white, "GNU Go");
    EXPECT_EQ(record.result.value_or(Result()).kind, Result::Kind::points);
    std::cout << record.entries.size() << " moves, " << notation(record.result.value_or(Result())) << '\n';
}

}  // namespace
}  // namespace kiroku::test
