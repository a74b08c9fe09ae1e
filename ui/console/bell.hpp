#pragma once

#include "engine/view/table_view.hpp"

namespace kiroku::ui {

struct Note {
    int hertz = 0;  ///< 0 is a rest.
    Seconds length{};

    bool operator==(const Note&) const = default;
};

using Tune = std::vector<Note>;

/// What shows that the buzzer works.
[[nodiscard]] Tune test_tune();

/// Chooses what the buzzer plays. Each thing is sounded once, when it begins.
class Bell {
public:
    /// Mostly gives nothing.
    [[nodiscard]] Tune listen(const TableView& view, Seconds now);

private:
    [[nodiscard]] Tune for_prompt(const TableView& view);
    [[nodiscard]] Tune for_clock(const TableView& view, Seconds now);
    [[nodiscard]] Tune for_move(const TableView& view);

    std::optional<std::size_t> moves_;
    Prompt::Kind sounded_ = Prompt::Kind::none;
    std::optional<Colour> running_;
    TimeLeft heard_;
};

}  // namespace kiroku::ui
