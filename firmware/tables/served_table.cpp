#include "firmware/tables/served_table.hpp"

#include <random>

#include "engine/text.hpp"
#include "firmware/hall/wall_table.hpp"
#include "firmware/json/table.hpp"
#include "firmware/system/secret.hpp"

namespace kiroku {
namespace {

LiveTable::Options options_for(const std::string& name, LiveTable::Options options) {
    options.name = name;
    options.seed = std::random_device()();
    return options;
}

/// The machine's own table also speaks for imports, and for tables that have been closed.
std::vector<Summary> games_of(const std::string& name, Library& library) {
    const std::set<std::string> phones = library.table_names();
    std::vector<Summary> games = library.summaries();
    std::erase_if(games,
                  [&](const Summary& game) { return name.empty() ? phones.contains(game.table) : game.table != name; });
    return games;
}

bool is_online(const TableSnapshot& snapshot) {
    return !snapshot.is_phone_silent;
}

}  // namespace

ServedTable::ServedTable(const std::string& name, const TableOptions& options, Library& library, PictureStore& pictures,
                         LiveTable::Show show)
    : name_(name),
      title_(name.empty() ? options.own_name : name),
      sender_(random_text(8)),
      locked_(options.live.locked),
      takes_pairings_(options.takes_pairings),
      live_(options_for(name, options.live), library, pictures, std::move(show)) {
    if (!options.broker.address) return;
    Reporter::Subject subject{.name = title_};
    if (!name.empty() || options.has_camera) subject.state = [this] { return state(*live_.snapshot()); };
    subject.games = [name, &library] { return games_of(name, library); };
    subject.sends_history = options.live.is_tournament;
    if (takes_pairings_ && subject.state) subject.take_pairing = std::bind_front(&LiveTable::offer, &live_);
    reporter_.emplace(options.broker, library, std::move(subject));
}

Json ServedTable::json(const TableSnapshot& snapshot, Viewer viewer) const {
    const auto [role, language] = viewer;
    Json object = json_of(snapshot.view, snapshot.game, snapshot.revision, live_.now(), viewer);
    object["locked"] = locked_ && role != Role::director;
    if (role != Role::member) object["role"] = kiroku::name(role);
    if (!snapshot.warning.empty()) object["warning"] = worded(snapshot.warning, language);
    if (const int others = other_tables_; others > 0) object["other_tables"] = others;
    return object;
}

std::string ServedTable::tile(const TableSnapshot& snapshot, Viewer viewer) const {
    Json object{{"table", title_},
                {"path", name_.empty() ? "" : "/tables/" + percent_encoded(name_)},
                {"online", is_online(snapshot)}};
    object.update(json(snapshot, viewer));
    return json_line(object);
}

Reporter::State ServedTable::state(const TableSnapshot& snapshot) const {
    Json object = json(snapshot, {});
    object.update(
        fields_for_hall(sender_, snapshot.view.record, takes_pairings_ ? std::optional(snapshot.seats) : std::nullopt));
    return {json_line(object), is_online(snapshot)};
}

void ServedTable::report(const TableSnapshot& snapshot) {
    if (reporter_) reporter_->report(state(snapshot), snapshot.view.phase == Phase::finished);
}

void ServedTable::leave_hall() {
    if (reporter_) reporter_->leave();
}

}  // namespace kiroku
