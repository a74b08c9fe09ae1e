#include "tests/support/table.hpp"

#include <sstream>

#include "firmware/store/codec/rows.hpp"

namespace kiroku::test {

Table::Table(const Board& start, const Choices& choices)
    : sitting_(first_opening(choices)), board_(start), illusions_(start.size()) {
    wait(1);
}

void Table::filed(const Referee& referee) {
    filed_.push_back(referee.game());
    if (listener_ != nullptr) listener_->filed(referee);
}

bool Table::recall(const std::function<bool(const Game&)>& fits) {
    if (filed_.empty() || !fits(filed_.back())) return false;
    filed_.pop_back();
    return true;
}

void Table::see(decltype(Input::what) what) {
    sitting_.see({began_ + Seconds(0.1 * frames_++), std::move(what)}, *this);
    if (thinks_) sitting_.think(*this);
}

void Table::look(const Points& under_hand) {
    Sighting sighting = sighting_of(board_);
    for (const Point point : board_.points()) sighting[point] = illusions_[point].value_or(sighting[point]);
    for (const Point point : under_hand) sighting[point] = Glimpse::unknown();
    const Prompt::Kind before = view().prompt.kind;
    see(sighting);
    const Prompt::Kind kind = view().prompt.kind;
    if (kind != before && (kind == Prompt::Kind::illegal || kind == Prompt::Kind::restore)) ++alarms_;
}

Table& Table::wait(double seconds) {
    for (long frame = std::lround(seconds * 10); frame > 0; --frame) look();
    return *this;
}

Points Table::apply(std::string_view changes) {
    Points touched;
    std::istringstream words{std::string(changes)};
    for (std::string word; words >> word;) {
        touched.push_back(at(word.substr(word.size() - 2)));
        board_.set(touched.back(), word.size() == 2 ? Stone() : move_from(word).colour);
    }
    return touched;
}

Table& Table::change(std::string_view changes, double pause) {
    const Points touched = apply(changes);
    for (int frame = 0; frame < 5; ++frame) look(touched);
    return wait(pause);
}

Table& Table::play(std::string_view moves) {
    for (const Move move : moves_from(moves)) {
        if (!move.point) {
            press(command::Pass{});
            continue;
        }
        Board after = board_;
        std::string captives;
        for (const Point point : place(after, move.colour, *move.point).taken) captives += letters(point) + ' ';
        change(text_of({move}));
        if (!captives.empty()) change(captives);
    }
    return *this;
}

Table& Table::see_as(std::string_view points, Glimpse glimpse) {
    for (const Point point : points_from(points)) illusions_[point] = glimpse;
    return wait(2);
}

Table& Table::reveal() {
    illusions_ = PointMap<std::optional<Glimpse>>(board_.size());
    return wait(2);
}

Table& Table::clear() {
    for (int row = 0; row < board_.size(); row += 3) {
        std::string sweep;
        for (const Point point : board_.points()) sweep += point.row / 3 == row / 3 ? letters(point) + ' ' : "";
        change(sweep, 0.6);
    }
    return wait(1);
}

Table& Table::press(const Command& command, double pause) {
    sitting_.obey({command, author_}, *this);
    if (thinks_) sitting_.think(*this);
    return wait(pause);
}

Table& Table::go_blind(double seconds) {
    for (long frame = std::lround(seconds * 10); frame > 0; --frame) {
        see(Obstacle::too_dark);
    }
    return *this;
}

Table& Table::end_footage() {
    sitting_.end_footage(*this);
    sitting_.think(*this);
    return *this;
}

Table& Table::set_thinking(bool thinks) {
    thinks_ = thinks;
    return wait(0.1);
}

Table& Table::cut_power(std::string_view changes) {
    sitting_.catch_up(*this);
    Game stored = codec::decode_game(codec::encode(StoredGame{.id = GameId{1}, .uid = "u", .game = game()})).game;
    const SavedTable saved = codec::decode_table(codec::encode(SavedTable{GameId{1}, referee().state()}), stored);
    sitting_ = Sitting(reopening(stored, saved.state, {}, 0));
    began_ = sitting_.now();
    frames_ = 0;
    apply(changes);
    return *this;
}

std::vector<std::string> Table::variations() const {
    std::vector<std::string> lines;
    for (const Moves& line : record().variations) lines.push_back(text_of(line));
    return lines;
}

std::string Table::result() const {
    const auto& result = record().result;
    return result ? notation(*result) : "";
}

std::string Table::flagged() const {
    Moves moves;
    for (const Entry& entry : record().entries) {
        if (is_in_doubt(entry)) moves.push_back(entry.move);
    }
    return text_of(moves);
}

std::string Table::prompt() const {
    const Prompt& prompt = view().prompt;
    std::string text(name(prompt.kind));
    if (prompt.reason) text += ' ' + std::string(name(*prompt.reason));
    for (const Point point : prompt.points) text += ' ' + letters(point);
    return text;
}

Table nearly_over(std::string_view unplayed, const Rules& rules) {
    Board board = board_from(finished_game);
    board.set(points_from(unplayed), std::nullopt);
    return Table(board, {.terms = {.rules = rules}});
}

}  // namespace kiroku::test
