#pragma once

#include <string>

#include "tests/support/table.hpp"

namespace kiroku::test {

[[nodiscard]] command::StartLesson starting(std::string_view first_lesson);

/// Of an SGF text, as the library would keep it.
[[nodiscard]] Record imported(std::string_view text);

[[nodiscard]] command::StartLesson starting(std::string_view text, Lesson::Kind kind, std::optional<int> moves = {},
                                            std::optional<Colour> pupil = {});

/// The board once a pupil has done the one thing that the view asks for. Nothing if it asks for no stone.
[[nodiscard]] std::optional<Board> as_prompted(const TableView& view, Board board);

/// Lifts and places stones for as long as the table asks.
Table& obey_prompts(Table& table);

/// The display's two lines, as "Solved / ".
[[nodiscard]] std::string said_by(const TableView& view);

}  // namespace kiroku::test
