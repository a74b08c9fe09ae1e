// Scores the built program on a folder of labelled photos and recordings.

#include <iostream>

#include <fmt/format.h>

#include "tests/real_data/scores.hpp"

namespace kiroku::test {
namespace {

void report(const PhotoScore& score) {
    for (const std::string& note : score.notes) std::cout << note << '\n';
    if (score.photos == 0) return;
    std::cout << fmt::format("{} of {} photos exact; {} grids missed; {} wrong with no doubt reported\n", score.exact,
                             score.photos, score.missed, score.silent)
              << fmt::format("{:.1f} doubtful points and {:.0f} ms of processor time a photo\n",
                             static_cast<double>(score.doubtful_points) / score.photos,
                             1000 * score.seconds / score.photos);
}

void report(const RecordingScore& score) {
    for (const std::string& note : score.notes) std::cout << note << '\n';
    if (score.recordings == 0) return;
    std::cout << fmt::format("{} of {} recordings exact; {} of {} moves, and {} extra\n", score.exact, score.recordings,
                             score.right_moves, score.moves, score.extra_moves);
    if (score.results > 0) std::cout << fmt::format("{} of {} results right\n", score.right_results, score.results);
    if (score.alarms) std::cout << fmt::format("{} false alarms\n", *score.alarms);
}

}  // namespace
}  // namespace kiroku::test

int main(int argc, char** argv) try {
    using namespace kiroku::test;
    if (argc != 2 || argv[1][0] == '-') {
        throw std::runtime_error("give one folder; docs/measurements.md says what it holds");
    }
    if (!std::filesystem::is_directory(argv[1])) throw std::runtime_error(std::string(argv[1]) + ": no such folder");
    const PhotoScore photos = score_photos(argv[1]);
    report(photos);
    const RecordingScore recordings = score_recordings(argv[1]);
    report(recordings);
    if (photos.photos + recordings.recordings > 0) return 0;
    throw std::runtime_error("nothing here has a label; docs/measurements.md says how to write one");
} catch (const std::exception& error) {
    std::cerr << "bench real: " << error.what() << '\n';
    return 2;
}
