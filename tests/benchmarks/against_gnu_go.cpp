// Checks the rules against GNU Go over many random games.

#include <iostream>

#include "tests/support/gnu_go.hpp"

int main(int argc, char** argv) {
    const int games = argc == 2 ? static_cast<int>(std::strtol(argv[1], nullptr, 10)) : 0;
    if (games <= 0) {
        std::cerr << "usage: against-gnu-go GAMES\n";
        return 2;
    }
    const auto [moves, captures, refusals, disagreement] = kiroku::test::compare_with_gnu_go(0, games);
    std::cout << moves << " moves, " << captures << " captures, " << refusals
              << " illegal tries: " << (disagreement.empty() ? "all agree" : disagreement) << '\n';
    return disagreement.empty() ? 0 : 1;
}
