#include "engine/counting/count.hpp"

#include "engine/rules/handicap.hpp"

namespace kiroku {

double Count::total(Colour colour) const {
    double sum = 0;
    for (const Item& item : items) sum += item.points[colour];
    return sum;
}

Result Count::result() const {
    return Result::from_lead(total(Colour::black) - total(Colour::white));
}

Count count(const Board& board, const Points& dead, PerColour<int> prisoners, const Terms& terms) {
    return count(board, dead, find_territory(board, dead, terms.rules.scoring), prisoners, terms);
}

Count count(const Board& board, const Points& dead, Territory territory, PerColour<int> prisoners, const Terms& terms) {
    Count counted{dead, std::move(territory), {}};
    const auto add = [&](std::string_view name, MessageId title, auto points_for) {
        counted.items.push_back(
            {name,
             title,
             {static_cast<double>(points_for(Colour::black)), static_cast<double>(points_for(Colour::white))}});
    };
    const auto dead_of = [&](Colour colour) {
        return std::ranges::count_if(dead, [&](Point point) { return board[point] == colour; });
    };

    add("territory", say::item_territory, [&](Colour colour) { return counted.territory.owned[colour].size(); });
    if (terms.rules.scoring == Scoring::area) {
        add("stones", say::item_stones,
            [&](Colour colour) { return std::ssize(board.stones(colour)) - dead_of(colour); });
    } else {
        add("prisoners", say::item_prisoners, [&](Colour colour) { return prisoners[colour]; });
        add("dead stones", say::item_dead_stones, [&](Colour colour) { return dead_of(opponent(colour)); });
    }
    if (const int points = compensation(terms.rules, terms.handicap); points > 0) {
        counted.items.push_back({"handicap", say::item_handicap, {0, static_cast<double>(points)}});
    }
    counted.items.push_back({"komi", say::item_komi, {0, komi(terms)}});
    if (terms.rules.black_wins_ties && counted.result().kind == Result::Kind::draw) {
        counted.items.push_back({"tie", say::item_tie, {0.5, 0}});
    }
    return counted;
}

void enter_count(Record& record, const Count& counted, const Board& board) {
    record.result = counted.result();
    record.territory = counted.territory.owned;
    for (const Point stone : counted.dead) {
        Points& captors = record.territory[board[stone] == Colour::black ? Colour::white : Colour::black];
        if (!contains(captors, stone)) captors.push_back(stone);
    }
}

Points whole_chains(const Board& board, const Points& marks) {
    PointMap<bool> marked(board.size());
    for (const Point mark : marks) {
        require(on_board(mark, board.size()), say::off_the_board);
        if (!board[mark]) throw InputError(say::no_stone_at(label(mark, board.size())));
        for (const Point stone : chain_at(board, mark).stones) marked[stone] = true;
    }
    return marked.where(std::identity());
}

}  // namespace kiroku
