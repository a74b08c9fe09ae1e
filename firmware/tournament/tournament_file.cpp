// A tournament's stored spelling. As with games, fields and words may be added, but never changed.

#include "firmware/store/codec/spelling.hpp"
#include "firmware/system/log.hpp"
#include "firmware/system/output_file.hpp"
#include "firmware/tournament/tournament.hpp"

namespace kiroku::codec {

void spell(Archive& archive, Decision& decision) {
    archive.word(decision, {{Decision::black, "black"},
                            {Decision::white, "white"},
                            {Decision::draw, "draw"},
                            {Decision::black_by_forfeit, "black_by_forfeit"},
                            {Decision::white_by_forfeit, "white_by_forfeit"},
                            {Decision::both_win, "both_win"},
                            {Decision::both_lose, "both_lose"}});
}

void spell(Archive& archive, Fixture& fixture) {
    archive.field("round", fixture.round);
    archive.field("table", fixture.table);
    archive.field("names", fixture.names);
    archive.field("terms", fixture.terms);
    archive.sparse("result", fixture.decision);
    check(fixture.terms);
}

void spell(Archive& archive, Seating& seating) {
    archive.field("id", seating.id);
    archive.field("terms", seating.terms);
}

template <typename T>
void spell(Archive& archive, std::pair<std::string, T>& item) {
    archive.field("key", item.first);
    archive.field("value", item.second);
}

template <typename T>
void spell_as_list(Archive& archive, const char* key, std::map<std::string, T>& items) {
    std::vector<std::pair<std::string, T>> list(items.begin(), items.end());
    archive.field(key, list);
    items = {list.begin(), list.end()};
}

void spell(Archive& archive, Tournament& tournament) {
    archive.field("hall", tournament.hall);
    archive.field("uid", tournament.uid);
    archive.field("after", tournament.after);
    archive.field("date", tournament.date);
    archive.field("terms", tournament.pairings.terms);
    archive.sparse("size", tournament.pairings.size);
    archive.field("fixtures", tournament.pairings.fixtures);
    archive.field("chosen", tournament.chosen);
    spell_as_list(archive, "entered", tournament.entered);
    archive.field("sent_round", tournament.sent.round);
    archive.field("sent_after", tournament.sent.after);
    spell_as_list(archive, "sent", tournament.sent.seatings);
    archive.field("warnings", tournament.warnings);
    archive.field("gotha_name", tournament.gotha_name);
    archive.field("gotha_encoding", tournament.gotha_encoding);
    archive.sparse("gotha_rounds", tournament.gotha_rounds);
    check(tournament.pairings.terms);
    check(tournament.chosen);
}

}  // namespace kiroku::codec

namespace kiroku {

Tournament load_tournament(const std::filesystem::path& file) {
    std::error_code failure;
    if (!std::filesystem::exists(file, failure)) return {};
    try {
        Tournament tournament;
        codec::read(read_whole(file), [&](codec::Archive& archive) { codec::spell(archive, tournament); });
        return tournament;
    } catch (const Error& error) {
        const std::filesystem::path aside = unused_path(file, "damaged");
        std::filesystem::rename(file, aside, failure);
        log(fmt::format("{} cannot be read, and is kept as {}: {}", file.string(), aside.string(), error.what()));
        return {};
    }
}

void save_tournament(const std::filesystem::path& file, Tournament tournament) {
    write_whole(file, codec::written([&](codec::Archive& archive) { codec::spell(archive, tournament); }));
}

}  // namespace kiroku
