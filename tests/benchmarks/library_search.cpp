// library-search: fills a library with 10,000 games, and times searches over HTTP.

#include <iostream>

#include <fmt/format.h>

#include "tests/support/games.hpp"
#include "tests/support/rig.hpp"
#include "vision/simulator/play/script_generator.hpp"

int main() {
    using namespace kiroku;
    const test::Scratch scratch;
    Game game{.record = {.result = Result::from_lead(2.5)}, .decided = {End{Result::from_lead(2.5)}}};
    Record& record = game.record;
    const sim::Script script = sim::write_script({.size = 19, .seed = 1});
    for (const Move move : script.games.at(0).moves) {
        const Seconds time(12.345 * number_of(game.last_play = following(game.last_play)));
        record.entries.push_back({.move = move, .id = game.last_play, .when = {time, time + Seconds(1)}});
    }
    std::vector<Game> games;
    for (int id = 1; id <= 10'000; ++id) {
        record.terms.names = {fmt::format("Player {}", id % 97), fmt::format("Spēlētājs 碁 {}", id % 89)};
        games.push_back(game);
    }
    {
        Library library(scratch / "games");
        test::file_games(library, std::exchange(games, {}));
        library.tidy();
    }

    const Seconds began = steady_time();
    const test::Rig rig({.folder = scratch / "games"}, Board(9), 1);
    std::cout << "10,000 games of " << record.entries.size() << " moves; watching after "
              << (steady_time() - began).count() << " s\n";
    for (const std::string query :
         {"?player=player+42", "?player=speletajs&limit=50", "?player=nobody", "?from=2020-01-01&limit=50", ""}) {
        const std::string fetch =
            "curl --noproxy '*' -fso list -w '%{time_total}\\n' 'http://127.0.0.1:" + std::to_string(rig.port()) +
            "/api/games" + query + "'";
        std::cout << "/api/games" << query << ", slowest of 10, in seconds: "
                  << scratch.run("for i in $(seq 10); do " + fetch + "; done | sort -n | tail -1").out;
    }
    return 0;
}
