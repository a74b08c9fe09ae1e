#include "tests/support/scenes.hpp"

#include "engine/lessons/first_lessons.hpp"
#include "firmware/table/latest_frame.hpp"
#include "tests/support/fingers.hpp"
#include "tests/support/lessons.hpp"
#include "tests/support/pictures.hpp"

namespace kiroku::test {
namespace {

using namespace command;
using Scenes = std::map<std::string, TableView>;

void add_start(Scenes& all) {
    Referee blind(Opening{});
    all["looking"] = blind.view();
    blind.take({Seconds(0), Obstacle::cut_off});
    all["cut-off"] = blind.view();
    all["start"] = Table().view();
    all["lots"] = Table(Board(13))
                      .press(Settings{{"black", "<b>本因坊</b>"}, {"white", "Ünal Øster-Nguyễn"}})
                      .press(Pair{})
                      .view();
    all["ranks"] = Table().press(Settings{{"black_rank", "7k"}, {"white_rank", "8k"}}).press(Pair{}).view();
    all["white-began"] = Table().press(Settings{{"first_capture", true}, {"captures", 3}}).play("Wcc").view();
    all["handicap"] = Table(Board(19)).press(Settings{{"handicap", 5}}).play("Bpd").view();
}

void add_play(Scenes& all) {
    Table game(Board(19));
    game.play("Bpd Wdp Bpq Wdd Bfq Wcn Bjp Wqo Bqk Wnq Bfc Wgd Bec Wfd Bgc Whc Bed Wfb Bfe Wee Bge Wkk");
    all["playing"] = game.view();
    all["remove"] = Table(game).change("Bhd").view();
    all["turn"] = Table(game).change("Wjj").view();
    all["knocked"] = Table(game).change("dp Wep").view();
    all["corner-unseen"] = Table(game).see_as("ap aq ar as br bs", Glimpse::unknown(Edge::left)).view();
    all["record-only"] = Table(game).press(Settings{{"mode", "record-only"}}).view();
    Table ko = Table().play("Bdd Wed Bce Wde Bdf Wef Bgg Wfe Bee");
    all["ko"] = Table(ko).change("Wde").view();
    all["teaching"] = ko.press(Settings{{"mode", "teaching"}}).view();
    all["who-won"] = game.clear().view();
}

void add_club_night(Scenes& all) {
    Table timed(Board(19), {.terms = {.names = {"Alexandria", "Bo"}, .time = parse_time_control("5s+5x30s")}});
    all["clock"] = timed.play("Bpd Wdp").wait(8).play("Bpq").view();
    all["flag"] = timed.wait(160).view();
    Table program(Board(19), {.terms = {.opponent = white}});
    all["thinking"] = program.play("Bpd").view();
    all["place"] = Table(program).press(ProgramAnswer{"GNU Go", move_from("Wdp")}).view();
    all["failed"] = program.press(ProgramAnswer{"GNU Go", ProgramAnswer::Failure{"it did not answer in time"}}).view();
}

void add_end(Scenes& all) {
    Table stopped = Table(board_from(finished_game)).play("B- W-");
    all["just-passed"] = Table(board_from(finished_game)).set_thinking(false).play("B- W-").view();
    all["marking"] = stopped.view();
    all["as-it-stands"] = Table(stopped).press(Settings{{"rules", "mindlounge"}}).view();
    all["result"] = stopped.press(Accept{}).view();
}

void add_lessons(Scenes& all) {
    const auto laid_out = [](const StartLesson& start, int size = 9) {
        Table table(Board{size});
        return obey_prompts(table.press(start));
    };
    all["lesson-set-up"] = Table().press(starting("ko")).change("Bbc Wbd").view();
    all["lesson-on-19"] = laid_out(starting("suicide"), 19).view();
    all["lesson-try-again"] = laid_out(starting("two-eyes")).play("Bai Wbi Bci Wbi").view();
    all["lesson-put-back"] = laid_out(starting("seki")).play("Bai Wei").change("ei").view();
    all["lesson-solved"] = laid_out(starting("liberties")).play("Bcf").view();
    all["leftovers"] = laid_out(starting("edge")).press(InLesson{}).view();
    all["lesson-counted"] = laid_out(starting("counting")).play("Bee").view();
    const char* game = "(;SZ[19]RE[B+R];B[pd];W[dp];B[pq];W[dd])";
    all["lesson-replay"] = laid_out(starting(game, Lesson::Kind::guess, 2, black), 19).play("Bpq").view();
    all["lesson-guess"] = laid_out(starting(game, Lesson::Kind::guess, 1), 19).view();
    all["lesson-wrong-guess"] = laid_out(starting(game, Lesson::Kind::guess, 1), 19).play("Wdd").view();
}

}  // namespace

const Scenes& scenes() {
    static const Scenes built = [] {
        Scenes all;
        add_start(all);
        add_play(all);
        add_club_night(all);
        add_end(all);
        add_lessons(all);
        return all;
    }();
    return built;
}

std::map<std::string, ui::Page> pages() {
    std::map<std::string, ui::Page> all;
    for (const auto& [name, view] : scenes()) {
        all.emplace(name, ui::Console().page({view, {}, Seconds(name == "flag" ? 999 : 0)}));
    }

    LatestFrame frame;
    frame.set({photo_of(Board(9))(cv::Rect(170, 0, 470, 420)),
               vision::Corners{{{-27, 32}, {311, 31}, {343, 382}, {-50, 382}}}});
    const ui::DeviceStatus device{"http://10.42.0.1:8019",
                                  "abcdefghijkmnpqr",
                                  {{"Kiroku-x7k2", "abcdefghijkm"}},
                                  {{GameId{12}, {"Alexandria", "本因坊"}, 211, "W+12.5"}, {GameId{11}, {}, 48, "B+R"}},
                                  {},
                                  false,
                                  Role::member,
                                  frame.viewfinder(),
                                  GameId{1},
                                  "kiroku-x7k2.local:8019"};
    const Table stopped = Table(board_from(finished_game)).play("B- W-");
    const auto add = [&](const char* name, const Table& table, std::initializer_list<std::string_view> way) {
        all.emplace(name, Fingers(table, device).choose(way).page());
    };
    const ui::DeviceStatus in_tournament{.address = device.address, .role = Role::player};
    Table paired(
        Board(9),
        {.terms = {.handicap = 3, .names = {"Alexandria Oyelaran", "Maximilian Brühl-Takemiya"}, .round = "2"}});
    for (const char* name : {"paired", "paired-next"}) {
        TableView view = paired.view();
        view.is_paired = true;
        view.next.round = "3";
        all.emplace(name, ui::Console().page({view, in_tournament, {}}));
        paired = Table().play("Bcc").press(Resign{});
    }
    all.emplace("tournament-flag", ui::Console().page({scenes().at("flag"), in_tournament, Seconds(999)}));
    add("menu", stopped, {"Menu"});
    add("game-menu", Table(), {"This game"});
    add("komi", Table(), {"This game", "Komi"});
    add("last-games", Table(), {"Menu", "Last games"});
    add("phone", Table(), {"Menu", "Phone control"});
    add("wifi", Table(), {"Menu", "Join the Wi-Fi"});
    add("aim", Table(), {"Menu", "Aim the camera"});
    add("dead-stones", stopped, {"Dead stones"});
    add("question", Table().play("Bcc Wgg"), {"Menu", "This game", "Take the board as it is"});
    add("go-back", Table().play("Bcc Wgg Bcg Wgc").press(NewGame{}), {"Undo"});
    add("play-on", stopped, {"Play on"});
    add("table-menu", Table(), {"Menu", "This table"});
    add("language", Table(), {"Menu", "This table", "Language"});
    add("lessons", Table(), {"Menu", "Lessons"});
    const auto add_step = [&](const char* name, const Table& table, std::initializer_list<std::string_view> way) {
        Fingers fingers(table, device);
        fingers.choose({"Menu", "Test this table", "Press", "Press", "Press", "Press"});
        all.emplace(name, fingers.choose(way).page());
    };
    add("tour-buttons", Table(), {"Menu", "Test this table"});
    add("tour-last-button", Table(), {"Menu", "Test this table", "Press", "Press", "Press"});
    add("tour-dead-button", Table(), {"Menu", "Test this table", "Press", "OK"});
    add_step("tour-language", Table(), {});
    add_step("tour-buzzer", Table(), {"English"});
    add_step("tour-silent-buzzer", Table(), {"English", "No"});
    add_step("tour-aim", Table(), {"English", "Yes"});
    add_step("tour-stone", Table(), {"English", "Yes", "Continue"});
    add_step("tour-ready", Table().play("Bee"), {"English", "Yes", "Continue"});
    add("code", stopped, {"Accept"});
    all.emplace("not-saving", Fingers(Table().play("Bcc"), {.warning = say::card_full}).page());
    return all;
}

}  // namespace kiroku::test
