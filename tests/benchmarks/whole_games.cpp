// Plays simulated games with mishaps past the referee, and counts what it got right and wrong.

#include <iostream>

#include <fmt/format.h>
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
    const std::uint64_t first = std::strtoull(words[1].c_str(), nullptr, 10);
    const std::uint64_t games = std::strtoull(words[2].c_str(), nullptr, 10);
    const Seconds thinking(words.size() > 3 ? std::strtod(words[3].c_str(), nullptr) : 0);
    test::Review total;
    std::size_t mishaps = 0;
    std::size_t moves = 0;
    for (std::uint64_t seed = first; seed < first + games; ++seed) {
        const sim::Script script = sim::write_script(test::club_plot(seed));
        const test::Review review = words[0] == "pixels"
                                        ? test::rehearse_with_pixels(script, seed)
                                        : test::rehearse_with_sightings(script, misread, seed, thinking);
        if (!review.notes.empty()) std::cout << "seed " << seed << ": " << review.notes << std::endl;
        total += review;
        mishaps += script.mishaps.size();
        moves += script.games.front().moves.size();
    }
    std::cout << fmt::format("{}/{} records exact, in {} moves with {} mishaps\n", total.exact, games, moves, mishaps)
              << fmt::format("flagged: {} of the wrong records at the fault, {} of the exact ones\n",
                             total.wrong_and_flagged, total.exact_and_flagged)
              << fmt::format("{}/{} results right, {} false alarms, {} phantoms\n", total.right_results, total.counted,
                             total.false_alarms, total.phantoms);
    return 0;
}
