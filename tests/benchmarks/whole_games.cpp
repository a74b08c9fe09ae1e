// Plays simulated games with mishaps past the referee, and counts the exact records and the false alarms.

#include <iostream>

#include <opencv2/core/utility.hpp>

#include "tests/support/rehearsal.hpp"

int main(int argc, char** argv) {
    using namespace kiroku;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() < 3 || words.size() > 4 || (words[0] != "sightings" && words[0] != "pixels")) {
        std::cerr << "usage: whole-games sightings|pixels FIRST_SEED GAMES [THINKING_SECONDS]\n";
        return 2;
    }
    cv::setNumThreads(0);
    constexpr float misread = 0.002F;
    constexpr float mishaps_a_game = 8;
    const std::uint64_t first = std::strtoull(words[1].c_str(), nullptr, 10);
    const std::uint64_t games = std::strtoull(words[2].c_str(), nullptr, 10);
    const Seconds thinking(words.size() > 3 ? std::strtod(words[3].c_str(), nullptr) : 0);
    test::Review total;
    int mishaps = 0;
    std::size_t moves = 0;
    for (std::uint64_t seed = first; seed < first + games; ++seed) {
        const int size = standard_sizes.at(seed % 3);
        const sim::Script script =
            sim::write_script({.size = size,
                               .seed = seed,
                               .mishaps = mishaps_a_game / (0.7F * static_cast<float>(size * size)),
                               .finish = seed % 2 == 0 ? sim::Finish::pressed : sim::Finish::spoken});
        const test::Review review = words[0] == "pixels"
                                        ? test::rehearse_with_pixels(script, seed)
                                        : test::rehearse_with_sightings(script, misread, seed, thinking);
        if (!review.notes.empty()) std::cout << "seed " << seed << ": " << review.notes << std::endl;
        total.exact += review.exact;
        total.false_alarms += review.false_alarms;
        mishaps += script.mishaps;
        moves += script.games.front().moves.size();
    }
    std::cout << total.exact << '/' << games << " records exact, " << total.false_alarms << " false alarms, in "
              << moves << " moves with " << mishaps << " mishaps\n";
    return 0;
}
