// film-players FOLDER SIZE SEED FRAMES_A_SECOND WIDTH: renders two players' hands playing a game up to a resignation,
// as FOLDER/0.jpg and so on. It prints JSON: the number of `frames`, and for each of the `moves`, such as "Bdd", when
// its hand `lets_go` and when it `has_left` the board.

#include <fstream>
#include <iostream>

#include "firmware/json/values.hpp"
#include "tests/support/diagrams.hpp"
#include "vision/input/codecs.hpp"
#include "vision/simulator/play/script_generator.hpp"
#include "vision/simulator/studio.hpp"

int main(int argc, char** argv) {
    using namespace kiroku;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const int size = std::stoi(words.at(1));
    const std::uint64_t seed = std::stoul(words.at(2));
    const Seconds frame_time(1 / std::stod(words.at(3)));
    const int width = std::stoi(words.at(4));
    cv::setNumThreads(0);
    sim::Performance performance(sim::write_script({.size = size, .seed = seed, .finish = sim::Finish::resignation}));
    const sim::Script& script = performance.script();
    const sim::Played& game = script.games.at(0);

    Json moves = Json::array();
    Seconds end{};
    for (const sim::Reach& reach : script.reaches) {
        if (moves.size() == game.moves.size()) break;
        const Move move = game.moves[moves.size()];
        if (reach.changes.empty() || reach.changes[0].point != move.point || !reach.changes[0].stone) continue;
        end = reach.end();
        moves.push_back({{"move", test::text_of({move})},
                         {"lets_go", (end - sim::Reach::travel).count()},
                         {"has_left", end.count()}});
    }

    sim::Studio studio(size, seed, {width, width * 3 / 4});
    int frames = 0;
    for (; frames * frame_time < end + Seconds(2); ++frames) {
        std::ofstream(words.at(0) + '/' + std::to_string(frames) + ".jpg")
            << vision::encode_jpeg(studio.shoot(performance.at(frames * frame_time)), 80);
    }
    std::cout << json_line({{"frames", frames}, {"moves", moves}});
    return moves.size() == game.moves.size() ? 0 : 1;
}
