#pragma once

#include <string>

#include "engine/referee/roles.hpp"

namespace kiroku::ui {

/// What the display says along its bottom.
struct Message {
    enum class Tone { calm, advice, request, alarm, result };

    Tone tone = Tone::calm;
    Phrase headline;
    Phrase detail;

    bool operator==(const Message&) const = default;
};

[[nodiscard]] Message message_for(const TableView& view, Role role = Role::member);
[[nodiscard]] Message camera_message(Obstacle obstacle);

/// Which way to turn the camera, as its own picture has it, to see the rest of the board.
[[nodiscard]] Phrase camera_advice(const OutOfView& part);

/// Each side's time, such as "12:05", "0:30 ×5" (periods) or "4:10 /12" (stones). Empty without a clock.
[[nodiscard]] PerColour<std::string> clock_faces(const TableView& view, Seconds now);

/// "First capture" or "Capture 3". Nothing for an ordinary game.
[[nodiscard]] Phrase capture_game(const Terms& terms);

/// The player's name, or else "Black" or "White".
[[nodiscard]] Phrase::Argument player_name(const Terms& terms, Colour colour);

}  // namespace kiroku::ui
