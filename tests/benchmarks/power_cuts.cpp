// power-cuts FIRST_SEED CUTS: cuts the power of a simulated card at random moments, and counts what is lost.

#include <iostream>

#include <fmt/format.h>

#include "tests/support/power_cut.hpp"

int main(int argc, char** argv) {
    using namespace kiroku;
    if (argc != 3) {
        std::cerr << "usage: power-cuts FIRST_SEED CUTS\n";
        return 2;
    }
    const std::uint64_t first = std::strtoull(argv[1], nullptr, 10);
    const std::uint64_t cuts = std::strtoull(argv[2], nullptr, 10);
    // Each cut makes the table complain of its card.
    std::cerr.setstate(std::ios::failbit);
    test::PowerCut total;
    int in_migration = 0;
    int faults = 0;
    for (std::uint64_t seed = first; seed < first + cuts; ++seed) {
        const test::PowerCut cut = test::cut_the_power(seed);
        if (!cut.fault.empty()) std::cout << fmt::format("seed {}: {}\n", seed, cut.fault) << std::flush;
        faults += cut.fault.empty() ? 0 : 1;
        in_migration += cut.was_in_migration ? 1 : 0;
        total.moves_shown += cut.moves_shown;
        total.games_filed += cut.games_filed;
    }
    std::cout << fmt::format("{} faults in {} cuts, {} of them during the migration, over {} moves and {} games\n",
                             faults, cuts, in_migration, total.moves_shown, total.games_filed);
    return faults == 0 ? 0 : 1;
}
