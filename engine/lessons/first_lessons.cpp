#include "engine/lessons/first_lessons.hpp"

#include <algorithm>
#include <sstream>

namespace kiroku {
namespace {

using Lessons = std::vector<std::shared_ptr<const Lesson>>;
using Lines = std::initializer_list<const char*>;

constexpr int lines_a_side = 9;

/// The diagram is the bottom left corner of the board.
Board board_in(const std::string& diagram) {
    Board board(lines_a_side);
    Point point{0, lines_a_side - 1 - static_cast<int>(std::ranges::count(diagram, '\n'))};
    for (const char sign : diagram) {
        if (sign == 'X' || sign == 'O') board.set(point, sign == 'X' ? Colour::black : Colour::white);
        if (sign != ' ') point = sign == '\n' ? Point{0, point.row + 1} : Point{point.column + 1, point.row};
    }
    return board;
}

/// "C3 D4 pass".
Moves line_in(const char* text, Colour colour) {
    Moves line;
    std::istringstream words(text);
    for (std::string word; words >> word; colour = opponent(colour)) {
        line.push_back({colour, parse_point(word, lines_a_side)});
    }
    return line;
}

/// The pupil has Black.
std::shared_ptr<const Lesson> problem(Lesson lesson, const char* diagram, Lines right, Lines wrong = {},
                                      Colour first = Colour::black) {
    lesson.setup = board_in(diagram);
    lesson.pupil = Colour::black;
    for (const char* line : right) lesson.solutions.push_back(line_in(line, first));
    lesson.lines = lesson.solutions;
    for (const char* line : wrong) lesson.lines.push_back(line_in(line, first));
    return std::make_shared<const Lesson>(std::move(lesson));
}

Lessons::const_iterator find_lesson(std::string_view id) {
    return std::ranges::find(first_lessons(), id, &Lesson::id);
}

}  // namespace

const Lessons& first_lessons() {
    static const Lessons all{
        problem({.id = "liberties",
                 .title = message("Liberties"),
                 .task = message("The empty points beside a stone are its liberties. Play on one."),
                 .moral = message("Diagonals do not count. White has three liberties left.")},
                R"(. . O
                   . . .
                   . . .)",
                {"C4", "B3", "D3", "C2"}),
        problem({.id = "capture",
                 .title = message("Capturing"),
                 .task = message("White has one liberty left: it is in atari. Capture it."),
                 .moral = message("A captured stone comes off at once, and is worth a point.")},
                R"(. . X .
                   . X O X
                   . . . .
                   . . . .)",
                {"C2"}),
        problem({.id = "edge",
                 .title = message("On the edge"),
                 .task = message("A stone on the edge has only three liberties. Capture White."),
                 .moral = message("In a corner, a stone has only two.")},
                R"(. . X
                   . X O)",
                {"D1"}),
        problem({.id = "chains",
                 .title = message("Chains"),
                 .task = message("Stones joined along a line share their liberties. Capture both."),
                 .moral = message("A chain lives or is captured as a whole.")},
                R"(. . X X .
                   . X O O X
                   . . X . .
                   . . . . .)",
                {"D2"}),
        problem({.id = "escape",
                 .title = message("Out of atari"),
                 .task = message("Your stone has one liberty left. Save it."),
                 .moral = message("The longer chain has three liberties.")},
                R"(. . O
                   . O X
                   . . O
                   . . .)",
                {"D3"}, {"D4 D3", "D2 D3"}),
        problem({.id = "suicide",
                 .title = message("Suicide"),
                 .task = message("A stone needs a liberty. Which of the two gaps may Black play in?"),
                 .moral = message("The capture comes first, and gives the stone its liberties.")},
                R"(X X X . O .
                   O O X O . O
                   . O X O O .)",
                {"A1"}),
        problem({.id = "ko",
                 .title = message("Ko"),
                 .task = message("You may not retake a ko at once. Threaten the two white stones, then retake."),
                 .moral = message("That was a ko threat. Now it is White who must wait.")},
                R"(. X X .
                   X O O X
                   . . . .
                   . . . .
                   . X O .
                   X . X O
                   . X O .)",
                {"B2 C5 B5 C2", "B2 B5 C5 C2"}, {}, Colour::white),
        problem({.id = "two-eyes",
                 .title = message("Two eyes"),
                 .task = message("Divide the space into two eyes."),
                 .moral = message("White can play in neither eye, so the group is alive.")},
                R"(O O O O O
                   X X X X O
                   . . . X O)",
                {"B1"}, {"A1 B1 C1 B1", "C1 B1 A1 B1"}),
        problem({.id = "one-eye",
                 .title = message("Only one eye"),
                 .task = message("Keep White from making two eyes."),
                 .moral = message("With only one eye, the group is dead.")},
                R"(X X X X X
                   O O O O X
                   . . . O X)",
                {"B1"}, {"A1 B1", "C1 B1"}),
        problem({.id = "seki",
                 .title = message("Seki"),
                 .task = message("Both groups share their last two liberties. Will you play, or pass?"),
                 .moral = message("Whoever plays there is captured. Both groups live in seki.")},
                R"(X X X X X X X
                   O O O O O O X
                   . X X X . O X)",
                {"pass"}, {"A1 E1", "E1 A1"}),
        problem({.id = "territory",
                 .title = message("Territory"),
                 .task = message("Close the border, and keep as many empty points as you can."),
                 .moral = message("Black has surrounded eight points of territory.")},
                R"(X X X X X O
                   . . . . . O
                   . . . . X O)",
                {"E2"}, {"D2 E2"}),
        problem({.id = "counting",
                 .title = message("Counting the game"),
                 .task = message("Close the border. Then add up territory, prisoners and komi."),
                 .moral = message("Black has 33 points and a prisoner. White has 27 and 6.5 komi."),
                 .is_counted = true},
                R"(. . . . X O
                   . . . . X O
                   . . . . X O
                   . . . X X O
                   . . X O . O
                   . . . X X O
                   . . . . X O
                   . . . . X O
                   . . . . X O)",
                {"E5"}),
    };
    return all;
}

std::shared_ptr<const Lesson> lesson_named(std::string_view id) {
    const auto found = find_lesson(id);
    return found != first_lessons().end() ? *found : nullptr;
}

std::shared_ptr<const Lesson> lesson_after(std::string_view id) {
    const auto found = find_lesson(id);
    return first_lessons().end() - found > 1 ? found[1] : nullptr;
}

}  // namespace kiroku
