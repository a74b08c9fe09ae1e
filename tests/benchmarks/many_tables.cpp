// many-tables BROKER_PORT: 200 simulated tables each play a move a second, and report to a hall through a broker on
// this machine. It times each move from the table to the hall's event feed.

#include <iostream>
#include <list>

#include "firmware/app/hall.hpp"
#include "firmware/hall/reporter.hpp"
#include "firmware/json/table.hpp"
#include "firmware/system/process.hpp"
#include "tests/support/diagrams.hpp"
#include "tests/support/scratch.hpp"
#include "vision/simulator/play/script_generator.hpp"

namespace {

using namespace kiroku;

constexpr int table_count = 200;
constexpr int moves_each = 30;

Reporter::State state_of(const TableView& view, int revision) {
    return {json_line(json_of(view, GameId{1}, revision, {})), true};
}

struct SimulatedTable {
    SimulatedTable(const BrokerOptions& broker, int number, const test::Scratch& scratch)
        : library(scratch / std::to_string(number)),
          reporter(broker, library,
                   {std::to_string(number), [] { return state_of(TableView(), 0); },
                    [this] { return library.summaries(); }}) {}

    Library library;
    Reporter reporter;
};

}  // namespace

int main(int /*argc*/, char** argv) {
    const test::Scratch scratch;
    const BrokerOptions broker{BrokerAddress{"127.0.0.1", std::stoi(argv[1])}};
    Hall hall({.listen = "127.0.0.1", .port = 0, .folder = scratch / "hall", .broker = broker}, {});
    const std::jthread serving([&] { hall.loop().run(); });
    std::list<SimulatedTable> tables;
    for (int number = 0; number < table_count; ++number) tables.emplace_back(broker, number, scratch);
    Process feed({"curl", "--noproxy", "*", "-sN", "http://127.0.0.1:" + std::to_string(hall.port()) + "/api/live"});
    const Moves moves = sim::write_script({.size = 19, .seed = 1}).games.at(0).moves;
    std::this_thread::sleep_for(Seconds(3));

    // All tables move at the same instant, which is the worst case.
    const Seconds began = steady_time();
    const std::jthread playing([&] {
        TableView view{.phase = Phase::playing};
        for (int number = 1; number <= moves_each; ++number) {
            std::this_thread::sleep_for(began + Seconds(number) - steady_time());
            view.record.entries.push_back({moves.at(number - 1)});
            view.board = replay(view.record).board();
            for (SimulatedTable& table : tables) {
                table.reporter.report(state_of(view, number), false);
            }
        }
    });
    std::vector<double> delays;
    while (std::ssize(delays) < table_count * moves_each) {
        const std::string line = feed.read_line(began + Seconds(moves_each + 30)).value_or("");
        const int number = line.starts_with("data: ") ? Json::parse(line.substr(6))["moves"].get<int>() : 0;
        if (number > 0) delays.push_back(1000 * (steady_time() - began - Seconds(number)).count());
    }
    hall.loop().stop();
    std::ranges::sort(delays);
    std::cout << delays.size() << " moves reached the wall's feed: median " << delays[delays.size() / 2]
              << " ms, 95th percentile " << delays[delays.size() * 95 / 100] << " ms, slowest " << delays.back()
              << " ms\n";
    return 0;
}
