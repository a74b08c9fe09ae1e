#pragma once

#include <string>

#include "engine/referee/table_view.hpp"

namespace kiroku::ui {

/// What the display says along its bottom.
struct Message {
    enum class Tone { calm, advice, request, alarm, result };

    Tone tone = Tone::calm;
    std::string headline;
    std::string detail;
};

[[nodiscard]] Message message_for(const TableView& view);

/// The player's name, or else "Black" or "White".
[[nodiscard]] std::string player_name(const Terms& terms, Colour colour);

}  // namespace kiroku::ui
