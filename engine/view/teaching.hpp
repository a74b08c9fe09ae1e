#pragma once

#include "engine/life/ownership.hpp"
#include "engine/view/table_view.hpp"

namespace kiroku {

/// Adds to a view the hints and the estimate that its mode offers.
class Teacher {
public:
    void annotate(TableView& view);

private:
    /// The slow part is kept for as long as the position stands.
    struct Study {
        Board board;
        Ownership ownership;
        Points two_eyes;
    };

    const Study& study(const Board& board);

    std::optional<Study> study_;
};

}  // namespace kiroku
