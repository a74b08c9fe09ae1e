#include "tests/support/scenes.hpp"

#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

using namespace command;
using Scenes = std::map<std::string, TableView>;

void add_start(Scenes& all) {
    Referee blind({});
    all["looking"] = blind.view();
    blind.see(Obstacle::cut_off, Seconds(0));
    all["cut-off"] = blind.view();
    all["start"] = Table().view();
    all["lots"] =
        Table(Board(13)).press(Settings{.names = {"<b>本因坊</b>", "Ünal Øster-Nguyễn"}}).press(Pair{}).view();
    all["handicap"] = Table(Board(19)).press(Settings{.handicap = 5}).play("Bpd").view();
}

void add_play(Scenes& all) {
    Table game(Board(19));
    game.play("Bpd Wdp Bpq Wdd Bfq Wcn Bjp Wqo Bqk Wnq Bfc Wgd Bec Wfd Bgc Whc Bed Wfb Bfe Wee Bge Wkk");
    all["playing"] = game.view();
    all["remove"] = Table(game).change("Bhd").view();
    all["turn"] = Table(game).change("Wjj").view();
    all["knocked"] = Table(game).change("dp Wep").view();
    all["record-only"] = Table(game).press(Settings{.mode = Mode::record_only}).view();
    Table ko = Table().play("Bdd Wed Bce Wde Bdf Wef Bgg Wfe Bee");
    all["ko"] = Table(ko).change("Wde").view();
    all["teaching"] = ko.press(Settings{.mode = Mode::teaching}).view();
    all["who-won"] = game.clear().view();
}

void add_end(Scenes& all) {
    Table stopped = Table(board_from(finished_game)).play("B- W-");
    all["marking"] = stopped.view();
    all["as-it-stands"] = Table(stopped).press(Settings{.rules = rules::mindlounge}).view();
    all["result"] = stopped.press(Accept{}).view();
}

}  // namespace

const Scenes& scenes() {
    static const Scenes built = [] {
        Scenes all;
        add_start(all);
        add_play(all);
        add_end(all);
        return all;
    }();
    return built;
}

}  // namespace kiroku::test
