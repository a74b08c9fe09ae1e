#include "engine/record/record.hpp"

#include <map>
#include <utility>

#include "engine/rules/handicap.hpp"
#include "engine/text.hpp"

namespace kiroku {

double komi(const Terms& terms) {
    return terms.komi.value_or(default_komi(terms.rules, terms.handicap));
}

std::optional<Result> win_by_capture(const Terms& terms, const Position& position) {
    if (!terms.first_capture || position.last_captures().taken.empty()) return std::nullopt;
    const Colour captor = position.last_move().value_or(Move()).colour;
    if (position.prisoners()[captor] < terms.captures_to_win) return std::nullopt;
    return Result{Result::Kind::first_capture, captor};
}

std::string in_words(const Remarks& remarks, Language language) {
    constexpr std::array stood{say::stood_occupied, say::stood_turn, say::stood_suicide, say::stood_ko,
                               say::stood_superko};
    std::string text;
    const auto add = [&](MessageId sentence) { text += worded(sentence, language) + ' '; };
    if (remarks.let_stand) add(stood.at(static_cast<std::size_t>(*remarks.let_stand)));
    if (remarks.inferred) add(say::pass_inferred);
    if (remarks.order_guessed) add(say::order_guessed);
    if (remarks.doubtful) add(say::stone_doubtful);
    if (remarks.moved) add(say::stone_moved);
    if (remarks.disputed) add(say::move_disputed);
    return std::string(trimmed(text));
}

std::vector<Entry> without_inferred(std::vector<Entry> entries) {
    std::erase_if(entries, [](const Entry& entry) { return entry.remarks.inferred; });
    return entries;
}

void copy_times(const std::vector<Entry>& from, std::vector<Entry>& entries) {
    std::map<std::pair<PlayId, Colour>, std::optional<TimeLeft>> left;
    for (const Entry& entry : from) left.try_emplace({entry.id, entry.move.colour}, entry.time_left);
    for (Entry& entry : entries) entry.time_left = left[{entry.id, entry.move.colour}];
}

Moves Record::moves() const {
    Moves list;
    list.reserve(entries.size());
    for (const Entry& entry : entries) list.push_back(entry.move);
    return list;
}

Record from_blacks_seat(Record record) {
    const int turns = std::exchange(record.terms.black_seat, 0);
    const int size = record.setup.size();
    const auto turn = [&](Move& move) {
        if (move.point) move.point = turned(*move.point, size, turns);
    };
    record.setup = turned(record.setup, turns);
    for (Entry& entry : record.entries) turn(entry.move);
    for (Moves& variation : record.variations) std::ranges::for_each(variation, turn);
    for (Moves& solution : record.solutions) std::ranges::for_each(solution, turn);
    for (const Colour colour : both_colours) {
        for (Point& point : record.territory[colour]) point = turned(point, size, turns);
    }
    return record;
}

std::string label(Point point, const Record& record) {
    const int size = record.setup.size();
    return label(turned(point, size, record.terms.black_seat), size);
}

Position replay(const Record& record) {
    const auto first = record.terms.handicap >= 2 ? std::optional(Colour::white) : std::nullopt;
    return Position(record.terms.rules, record.setup, first).after(record.moves());
}

PerColour<int> prisoners(const Record& record, const Position& position) {
    return {position.prisoners().black + record.extra_prisoners.black,
            position.prisoners().white + record.extra_prisoners.white};
}

}  // namespace kiroku
