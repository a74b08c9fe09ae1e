#include "firmware/tables/tables.hpp"

#include <cassert>

#include <fmt/format.h>

#include "firmware/hall/table_name.hpp"

namespace kiroku {
namespace {

std::vector<Viewer> all_viewers() {
    std::vector<Viewer> viewers;
    for (const Role role : {Role::member, Role::guest, Role::player, Role::director}) {
        for (const Language language : languages) viewers.push_back({role, language});
    }
    return viewers;
}

std::string tune_line(const ui::Tune& tune) {
    Json notes = Json::array();
    for (const ui::Note& note : tune) notes.push_back({{"hertz", note.hertz}, {"seconds", note.length.count()}});
    return json_line(notes);
}

}  // namespace

Tables::Seat::Seat(std::unique_ptr<ServedTable> made)
    : table(std::move(made)), lease(table.get(), [](ServedTable* /*kept*/) {}) {}

Tables::Tables(Loop& loop, net::Server& server, Library& library, PictureStore& pictures, TableOptions options,
               Task on_change)
    : loop_(loop),
      server_(server),
      library_(library),
      pictures_(pictures),
      options_(std::move(options)),
      on_change_(std::move(on_change)),
      own_(make("")) {
    for (const std::string& name : library.table_names()) {
        opening_.emplace(name, make(name));
        seat(name);
    }
}

std::unique_ptr<ServedTable> Tables::make(const std::string& name) {
    return std::make_unique<ServedTable>(name, options_, library_, pictures_,
                                         [this, name](const std::shared_ptr<const TableSnapshot>& snapshot) {
                                             loop_.post([this, name, snapshot] { show(name, *snapshot); });
                                         });
}

Tables::Lease Tables::find(const std::string& name) const {
    if (name.empty()) return own_.lease;
    const auto found = phones_.find(name);
    return found != phones_.end() ? found->second.lease : nullptr;
}

Tables::Lease Tables::holder_of(GameId game) const {
    for (const auto& [name, seat] : phones_) {
        if (seat.table->live().snapshot()->game == game) return seat.lease;
    }
    return own_.lease;
}

/// A machine whose camera has never shown a board may well have none.
bool Tables::is_listed(const ServedTable& table, const TableSnapshot& snapshot) const {
    const TableView& view = snapshot.view;
    const bool is_blind = view.phase == Phase::looking && view.prompt.obstacle == Obstacle::no_picture;
    return !table.name().empty() || (options_.has_camera && !is_blind);
}

std::vector<std::string> Tables::tiles(Viewer viewer) const {
    std::vector<std::string> lines;
    const auto add = [&](ServedTable& table) {
        const auto snapshot = table.live().snapshot();
        if (is_listed(table, *snapshot)) lines.push_back(table.tile(*snapshot, viewer));
    };
    add(own());
    for (const auto& [name, seat] : phones_) add(*seat.table);
    return lines;
}

void Tables::check_room_for(const std::string& name) const {
    if (phones_.contains(name) || opening_.contains(name)) return;
    // A browser would take these for steps in the address.
    if (checked_table_name(name) == "." || name == "..") {
        throw InputError(message("a table's name cannot be only dots"));
    }
    if (name == options_.own_name) throw net::Refused(409, message("that is the name of this machine's own table"));
    if (closing_.contains(name)) throw net::Refused(503, message("that table is being closed; try again in a moment"));
    if (phones_.size() + opening_.size() >= most_phone_tables) {
        throw net::Refused(
            409, message("there are {} tables already, which is the limit; close one first")(most_phone_tables));
    }
}

void Tables::open(const std::string& name, Task done) {
    check_room_for(name);
    assert(!phones_.contains(name) && !opening_.contains(name));
    usher_.post([this, name, &table = opening_[name], done = std::move(done)] {
        table = make(name);
        loop_.post([this, name, done] {
            seat(name);
            show(name, *find(name)->live().snapshot());
            done();
        });
    });
}

void Tables::seat(const std::string& name) {
    phones_.try_emplace(name, std::move(opening_.extract(name).mapped()));
    count_tables();
    if (!std::exchange(is_ticking_, true)) loop_.every(frame_time, [this] { tick(); });
}

void Tables::close(const std::string& name, const Task& done) {
    assert(phones_.contains(name));
    closing_.insert(phones_.extract(name));
    server_.end_feeds(channel::of_tunes(name));
    for (const Viewer viewer : all_viewers()) {
        server_.end_feeds(channel::of_table(name, viewer));
        server_.broadcast(json_line({{"table", name}, {"removed", true}}), channel::of_all_tables(viewer));
    }
    count_tables();
    finish_closing(name, done);
}

void Tables::finish_closing(const std::string& name, const Task& done) {
    Seat& seat = closing_.at(name);
    if (seat.lease.use_count() > 1) {
        return loop_.after(Seconds(0.02), [this, name, done] { finish_closing(name, done); });
    }
    usher_.post([this, name, &table = seat.table, done] {
        table->leave_hall();
        table.reset();
        library_.close_table(name);
        loop_.post([this, name, done] {
            closing_.erase(name);
            done();
        });
    });
}

void Tables::count_tables() {
    own().set_other_tables(static_cast<int>(phones_.size()));
    loop_.post([this] { show("", *own().live().snapshot()); });
}

void Tables::show(const std::string& name, const TableSnapshot& snapshot) {
    const Lease table = find(name);
    if (!table) return;
    if (name.empty()) on_change_();
    for (const Viewer viewer : all_viewers()) {
        if (const std::string feed = channel::of_table(name, viewer); server_.has_feeds(feed)) {
            // The panel gets a head start, since a crowd of viewers would compete with it for the processor.
            loop_.after(Seconds(name.empty() ? 0.02 : 0),
                        [this, feed, line = table->line(snapshot, viewer)] { server_.broadcast(line, feed); });
        }
        if (server_.has_feeds(channel::of_all_tables(viewer)) && is_listed(*table, snapshot)) {
            server_.broadcast(table->tile(snapshot, viewer), channel::of_all_tables(viewer));
        }
    }
    table->report(snapshot);
}

void Tables::tick() {
    for (auto& [name, seat] : phones_) {
        LiveTable& live = seat.table->live();
        live.keep_time();
        const ui::Tune tune = seat.bell.listen(live.snapshot()->view, live.now());
        if (!tune.empty()) server_.broadcast(tune_line(tune), channel::of_tunes(name));
    }
}

}  // namespace kiroku
