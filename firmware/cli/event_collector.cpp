#include "firmware/cli/event_collector.hpp"

#include <utility>

#include "engine/sgf/writer.hpp"
#include "firmware/json/events.hpp"

namespace kiroku {

std::string EventCollector::catch_up(Referee& referee, Seconds now) {
    std::string events;
    if (std::exchange(revision_, referee.revision()) == referee.revision()) return events;
    for (const TableView& past : referee.take_past_games()) {
        events += events_between(std::exchange(view_, past), past, now);
        past_.push_back(past.record);
    }
    return events + events_between(std::exchange(view_, referee.view()), referee.view(), now);
}

std::vector<Record> EventCollector::games() const {
    std::vector<Record> all = past_;
    const Record& last = view_.record;
    const bool is_bare = last.entries.empty() && last.variations.empty() && last.setup.stone_count() == 0;
    if (view_.phase != Phase::looking && (all.empty() || !is_bare)) all.push_back(last);
    return all;
}

std::string EventCollector::sgf(std::string_view date) const {
    std::string text;
    for (const Record& record : games()) text += sgf::write(record, date);
    return text;
}

}  // namespace kiroku
