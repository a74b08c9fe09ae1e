#include "firmware/table/resume.hpp"

#include "engine/settings/settings.hpp"

namespace kiroku {

Referee reopen_table(const Library& library, const Settings& house, std::uint64_t seed) {
    const TableState state = library.state().value_or(TableState());
    const auto last = state.game == library.last_id() ? library.find(state.game) : std::nullopt;
    Referee::Options options{.preferences = changed(Choices{{}, state.preferences}, house).preferences,
                             .seed = seed,
                             .game = library.last_id() + 1};
    if (last) options.terms = is_blank(last->record) ? last->record.terms : for_next_pair(last->record.terms, {});
    options.terms = changed(options.terms, house);

    const bool goes_on = last && state.bookmark && state.bookmark->seen.size() == last->record.setup.size();
    if (last && (goes_on || is_blank(last->record))) options.game = last->id;
    return goes_on ? Referee(options, last->record, *state.bookmark) : Referee(options);
}

void write_down(Referee& referee, Library& library) {
    std::map<int, Record> records;
    for (const TableView& past : referee.take_past_games()) records[past.game] = past.record;
    const TableView& view = referee.view();
    records[view.game] = view.record;
    library.record(records, {view.game, view.preferences, referee.bookmark()});
}

}  // namespace kiroku
