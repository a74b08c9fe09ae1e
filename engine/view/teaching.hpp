#pragma once

#include "engine/life/ownership.hpp"
#include "engine/referee/table_view.hpp"

namespace kiroku {

/// Adds to a view what its mode offers, or takes away what its mode forbids.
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
