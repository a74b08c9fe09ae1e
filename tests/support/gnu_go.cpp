#include "tests/support/gnu_go.hpp"

#include <sstream>

#include "engine/dice.hpp"
#include "tests/support/diagrams.hpp"
#include "tests/support/scratch.hpp"

namespace kiroku::test {
namespace {

/// GTP commands, each with the answer that the engine expects.
struct Exam {
    std::vector<std::pair<std::string, std::string>> questions;

    void ask(std::string command, std::string answer = "") {
        questions.emplace_back(std::move(command), std::move(answer));
    }
};

std::string stones_in_words(const Board& board, Colour colour) {
    std::string text;
    for (const Point point : board.stones(colour)) text += (text.empty() ? "" : " ") + label(point, board.size());
    return text;
}

void add_game(Exam& exam, std::uint64_t seed, Comparison& totals) {
    Dice dice(seed);
    const int size = standard_sizes.at(seed % standard_sizes.size());
    exam.ask("boardsize " + std::to_string(size));
    exam.ask("clear_board");
    Position position(rules::japanese, Board(size), black);
    for (int tries = 0; tries < 3 * size * size; ++tries) {
        const Colour colour = position.turn().value_or(black);
        const Points& captured = position.last_captures().taken;
        // Going back to where stones were just taken finds kos and snapbacks.
        const Point point = dice.pick(!captured.empty() && dice.chance(0.6F) ? captured : position.board().points());
        const Move move = dice.chance(0.01F) ? Move::pass(colour) : Move{colour, point};
        const std::string words = std::string(letter(colour)) + ' ' + (move.point ? label(point, size) : "pass");
        const bool legal = !violation(position, move);
        exam.ask("is_legal " + words, legal ? "1" : "0");
        totals.refusals += legal ? 0 : 1;
        if (!legal) continue;

        position = position.after(move);
        exam.ask("play " + words);
        exam.ask("captures " + std::string(letter(colour)), std::to_string(position.prisoners()[colour]));
        ++totals.moves;
        if (position.last_captures().taken.empty()) continue;
        ++totals.captures;
        exam.ask("list_stones " + std::string(letter(opponent(colour))),
                 stones_in_words(position.board(), opponent(colour)));
    }
}

}  // namespace

Comparison compare_with_gnu_go(std::uint64_t first_seed, int games) {
    Comparison totals;
    const Scratch scratch;
    for (std::uint64_t seed = first_seed; seed < first_seed + games && totals.disagreement.empty(); ++seed) {
        Exam exam;
        add_game(exam, seed, totals);
        std::string commands;
        for (const auto& [command, answer] : exam.questions) commands += command + '\n';
        scratch.write("commands", commands);
        std::istringstream replies(scratch.run("PATH=$PATH:/usr/games gnugo --mode gtp --cache-size 1 < commands").out);
        for (const auto& [command, answer] : exam.questions) {
            std::string reply;
            std::string blank;
            std::getline(std::getline(replies, reply), blank);
            if (reply == "= " + answer) continue;
            std::ostringstream note;
            note << "seed " << seed << ", " << command << ": expected \"" << answer << "\", and GNU Go said \"" << reply
                 << '"';
            totals.disagreement = note.str();
            break;
        }
    }
    return totals;
}

}  // namespace kiroku::test
