#include "firmware/json/events.hpp"

#include "firmware/json/values.hpp"

namespace kiroku {
namespace {

class EventWriter {
public:
    explicit EventWriter(Seconds now) : time_(std::round(now.count() * 1000) / 1000) {}

    void add(std::string_view name, const Json& fields) {
        Json event{{"t", time_}, {"event", name}};
        event.update(fields);
        lines_ += json_line(event);
    }

    /// Moves that only go, or only come, are told one by one. Anything else revises the record.
    void add_moves(const Record& before, const Record& after) {
        const Moves old = before.moves();
        const Moves now = after.moves();
        const auto kept = static_cast<std::size_t>(std::ranges::mismatch(old, now).in1 - old.begin());
        const bool rewrites_history = kept < now.size() && kept + 1 < old.size();
        if (before.setup != after.setup || rewrites_history) {
            Json moves = Json::array();
            for (const Move move : now) moves.push_back(Json::array({letter(move.colour), letters(move)}));
            return add("revise", {{"setup", json_of(after.setup)}, {"moves", moves}});
        }
        if (kept < old.size()) add("retract", {{"to", kept}});
        for (std::size_t i = kept; i < now.size(); ++i) {
            add("move", {{"number", i + 1}, {"colour", letter(now[i].colour)}, {"point", letters(now[i])}});
        }
    }

    [[nodiscard]] const std::string& lines() const { return lines_; }

private:
    double time_;
    std::string lines_;
};

}  // namespace

std::string events_between(const TableView& before, const TableView& after, GameId game, Seconds now) {
    EventWriter events(now);
    const Board& setup = after.record.setup;
    const bool is_new =
        after.phase != Phase::looking && (before.phase == Phase::looking || before.board.size() != setup.size());
    if (is_new) {
        events.add("game",
                   {{"id", std::to_string(number_of(game))}, {"size", setup.size()}, {"setup", json_of(setup)}});
    }
    const Record known = is_new ? Record{.setup = setup} : before.record;
    events.add_moves(known, after.record);

    const Json prompt = json_of(after.prompt, after.board);
    if (prompt != json_of(before.prompt, before.board)) events.add("prompt", prompt);
    if (const auto& result = after.record.result; result && result != known.result) {
        events.add("end", {{"result", notation(*result)}});
    }
    return events.lines();
}

}  // namespace kiroku
