// film-game FOLDER SIZE SEED [MOVES]: writes a photo of each position of a game, and prints its moves. Without MOVES,
// such as "Bdd Wpp", the seed chooses them.

#include <iostream>

#include "tests/support/diagrams.hpp"
#include "tests/support/pictures.hpp"
#include "vision/simulator/play/script_generator.hpp"

int main(int argc, char** argv) {
    using namespace kiroku;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const int size = std::stoi(words.at(1));
    Moves moves = words.size() > 3
                      ? test::moves_from(words[3])
                      : sim::write_script({.size = size, .seed = std::stoul(words.at(2))}).games.at(0).moves;
    moves.erase(std::ranges::find_if(moves, [](Move move) { return !move.point; }), moves.end());
    test::photograph_game(words[0], moves, size);
    std::cout << test::text_of(moves) << '\n';
    return 0;
}
