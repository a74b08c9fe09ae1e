// puppet-table FOLDER SIZE [SETTINGS]: a whole table over a rendered board, with the key "a&key". It prints its
// address. Each line of input changes the board at a stroke: moves, such as "Bdd Wpp", or "clear", or "lay" and
// all the stones that it is to hold.

#include <iostream>

#include "tests/support/diagrams.hpp"
#include "tests/support/rig.hpp"

int main(int argc, char** argv) {
    using namespace kiroku;
    constexpr double speed = 4;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const Position empty(rules::japanese, Board(std::stoi(words.at(1))));
    Config config = words.size() > 2 ? read_config(words[2]) : Config();
    config.key = "a&key";
    config.folder = words.at(0);
    test::Rig rig(config, empty.board(), speed);
    std::cout << "http://127.0.0.1:" + std::to_string(rig.port()) + "/\n" << std::flush;
    Position position = empty;
    for (std::string line; std::getline(std::cin, line);) {
        if (line == "clear" || line.starts_with("lay ")) {
            Board board = empty.board();
            for (const Move stone : test::moves_from(line == "clear" ? "" : line.substr(4))) {
                board.set(stone.point.value_or(Point()), stone.colour);
            }
            position = Position(rules::japanese, board);
        } else {
            position = position.after(test::moves_from(line));
        }
        rig.lay_out(position.board());
    }
    return 0;
}
