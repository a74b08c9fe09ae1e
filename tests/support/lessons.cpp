#include "tests/support/lessons.hpp"

#include "engine/lessons/first_lessons.hpp"
#include "firmware/import/sgf_game.hpp"
#include "tests/support/sgf_text.hpp"
#include "ui/display/wording.hpp"

namespace kiroku::test {

command::StartLesson starting(std::string_view first_lesson) {
    return {lesson_named(first_lesson)};
}

Record imported(std::string_view text) {
    Warnings warnings;
    return game_from(load_game(trees_in(text).front(), {}, warnings), warnings).record;
}

command::StartLesson starting(std::string_view text, Lesson::Kind kind, std::optional<int> moves,
                              std::optional<Colour> pupil) {
    Lesson lesson = lesson_from(imported(text), kind, moves, pupil);
    lesson.title = say::game_number(12);
    return {std::make_shared<const Lesson>(lesson)};
}

std::optional<Board> as_prompted(const TableView& view, Board board) {
    const Prompt& prompt = view.prompt;
    if (prompt.kind != Prompt::Kind::place && !asks_for_stones(prompt)) return std::nullopt;
    for (const Point point : prompt.points) {
        board.set(point, prompt.kind == Prompt::Kind::place ? prompt.colour : view.board[point]);
    }
    return board;
}

Table& obey_prompts(Table& table) {
    constexpr int most_prompts = 100;
    for (int i = 0; i < most_prompts; ++i) {
        const std::optional<Board> board = as_prompted(table.view(), table.stones());
        if (!board) return table;
        std::string changes;
        for (const Point point : table.view().prompt.points) {
            const Stone stone = (*board)[point];
            changes += std::string(stone ? letter(*stone) : "") + letters(point) + ' ';
        }
        table.change(changes);
    }
    throw std::runtime_error("the table goes on asking: " + table.prompt());
}

std::string said_by(const TableView& view) {
    const ui::Message message = ui::message_for(view);
    return english(message.headline) + " / " + english(message.detail);
}

}  // namespace kiroku::test
