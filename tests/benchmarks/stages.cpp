// The time that each stage takes on one core, on a rendered 19x19 board of 800 by 600 pixels.

#include <benchmark/benchmark.h>

#include "engine/life/assessment.hpp"
#include "engine/referee/referee.hpp"
#include "ui/display/screen.hpp"
#include "vision/grid/lattice.hpp"
#include "vision/reading/stones.hpp"
#include "vision/simulator/play/player.hpp"
#include "vision/simulator/play/script_generator.hpp"
#include "vision/simulator/studio.hpp"
#include "vision/watching/watcher.hpp"

namespace kiroku {
namespace {

using namespace vision;

/// A game's positions, and pictures of the last two.
struct Subject {
    std::vector<Board> positions;
    std::array<cv::Mat, 2> pictures;

    Subject() {
        Dice dice(1);
        sim::Player player;
        for (Position position(rules::japanese, Board(19)); position.move_count() <= 200;) {
            positions.push_back(position.board());
            position = position.after(player.choose(position, position.turn().value_or(Colour::black), dice));
        }
        sim::Studio studio(19, 1, {800, 600});
        pictures = {studio.shoot(positions[199]), studio.shoot(positions[200])};
    }
};

const Subject& subject() {
    static const Subject made;
    return made;
}

template <typename Action>
void repeat(benchmark::State& state, Action action) {
    benchmark::DoNotOptimize(action());
    while (state.KeepRunning()) benchmark::DoNotOptimize(action());
}

void find_points(benchmark::State& state) {
    PointFinder finder;
    repeat(state, [&] { return finder.find(Pyramid(subject().pictures[0]), 320); });
}

void grow_lattice(benchmark::State& state) {
    const std::vector<Peak> peaks = PointFinder().find(Pyramid(subject().pictures[0]), 320);
    repeat(state, [&] { return propose_grids(peaks, standard_sizes); });
}

void read_known_board(benchmark::State& state) {
    Scanner scanner;
    const Grid grid = std::get<Scan>(scanner.scan(subject().pictures[0])).grid;
    repeat(state, [&] { return sighting_from(scanner.reader().read(Pyramid(subject().pictures[0]), grid), 19, 0.5F); });
}

void scan_photo(benchmark::State& state) {
    Scanner scanner;
    repeat(state, [&] { return scanner.scan(subject().pictures[0]); });
}

/// Includes the whole reading that checks the grid every few seconds.
void watch_still_frame(benchmark::State& state) {
    Watcher watcher(Cadence::video);
    Seconds now{};
    repeat(state, [&] { return watcher.watch({Pyramid(subject().pictures[0]), now += Seconds(0.1)}); });
}

/// The frame in which a stone appears, and the next, in which it is read.
void watch_new_stone(benchmark::State& state) {
    Watcher watcher(Cadence::video);
    Seconds now{};
    std::size_t turn = 0;
    repeat(state, [&] {
        const cv::Mat& picture = subject().pictures.at(turn++ % 2);
        benchmark::DoNotOptimize(watcher.watch({Pyramid(picture), now += Seconds(0.1)}));
        return watcher.watch({Pyramid(picture), now += Seconds(0.1)});
    });
}

TableView referee_game() {
    Referee referee(Opening{.cadence = Cadence::snapshots});
    Seconds now{};
    for (const Board& position : subject().positions) referee.take({now += Seconds(1), sighting_of(position)});
    return referee.view();
}

void referee_200_moves(benchmark::State& state) {
    repeat(state, referee_game);
    state.counters["recorded"] = static_cast<double>(referee_game().record.moves().size());
}

void assess_life(benchmark::State& state) {
    repeat(state, [] { return assess(subject().positions.back()); });
}

/// What a table has when a game of some 300 moves has been counted by hand and cleared away.
std::shared_ptr<const GameEvidence> evidence_of_a_game() {
    sim::Performance performance(sim::write_script(
        {.size = 19, .seed = 1, .mishaps = 0.03F, .habits = 0.15F, .finish = sim::Finish::japanese_count}));
    Dice dice(1);
    Referee referee(Opening{});
    for (Seconds now{}; now < performance.script().length; now += Seconds(0.1)) {
        referee.take({now, sim::glance(performance.at(now), 0.002F, dice)});
        const auto question = referee.question();
        if (question && question->evidence) return question->evidence;
        if (question) referee.take({now, study_life_and_death(question->board)});
    }
    return nullptr;
}

void second_look(benchmark::State& state) {
    static const auto evidence = evidence_of_a_game();
    if (!evidence) return state.SkipWithError("the game was never filed");
    repeat(state, [] { return look_again(evidence); });
    state.counters["moves"] = look_again(evidence).line.size();
}

void draw_display(benchmark::State& state) {
    const TableView view = referee_game();
    repeat(state, [&] { return ui::draw_screen({ui::TableBody{view}}); });
}

BENCHMARK(find_points);
BENCHMARK(grow_lattice);
BENCHMARK(read_known_board);
BENCHMARK(scan_photo);
BENCHMARK(watch_still_frame);
BENCHMARK(watch_new_stone);
BENCHMARK(referee_200_moves);
BENCHMARK(assess_life);
BENCHMARK(second_look);
BENCHMARK(draw_display);

}  // namespace
}  // namespace kiroku

int main(int argc, char** argv) {
    cv::setNumThreads(0);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
