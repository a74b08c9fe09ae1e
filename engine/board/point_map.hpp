#pragma once

#include <cassert>
#include <vector>

#include "engine/board/point.hpp"

namespace kiroku {

/// One value for each point of a board.
template <typename T>
class PointMap {
public:
    explicit PointMap(int size, const T& value = {})
        : size_(size), cells_(static_cast<std::size_t>(size) * size, {value}) {}

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] const Points& points() const { return all_points(size_); }
    [[nodiscard]] T& operator[](Point point) { return cells_[index(point)].value; }
    [[nodiscard]] const T& operator[](Point point) const { return cells_[index(point)].value; }
    bool operator==(const PointMap&) const = default;

    /// The points whose value passes a test, row by row.
    template <typename Test>
    [[nodiscard]] Points where(Test test) const {
        Points found;
        for (const Point point : points()) {
            if (test((*this)[point])) found.push_back(point);
        }
        return found;
    }

private:
    /// Keeps a map of `bool` clear of `std::vector<bool>`.
    struct Cell {
        T value;
        bool operator==(const Cell&) const = default;
    };

    [[nodiscard]] std::size_t index(Point point) const {
        assert(on_board(point, size_));
        return point.row * size_ + point.column;
    }

    int size_;
    std::vector<Cell> cells_;
};

}  // namespace kiroku
