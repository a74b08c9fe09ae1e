// library-search: fills a library with 10,000 games, and times searches over HTTP.

#include <iostream>

#include "tests/support/rig.hpp"
#include "vision/simulator/play/script_generator.hpp"

int main() {
    using namespace kiroku;
    const test::Scratch scratch;
    Record record{.result = Result::from_lead(2.5)};
    const sim::Script script = sim::write_script({.size = 19, .seed = 1});
    for (const Move move : script.games.at(0).moves) record.entries.push_back({move});
    std::map<int, Record> games;
    for (int id = 1; id <= 10'000; ++id) {
        record.terms.names = {"Player " + std::to_string(id % 97), "Spēlētājs 碁 " + std::to_string(id % 89)};
        games[id] = record;
    }
    Library(scratch / "games").record(games, {10'000});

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
