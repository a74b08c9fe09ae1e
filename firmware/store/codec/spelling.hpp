#pragma once

#include "engine/referee/input.hpp"
#include "firmware/json/fields.hpp"
#include "firmware/store/codec/archive.hpp"
#include "firmware/store/stored_game.hpp"

// The stored spelling of each value. It is frozen: fields and words may be added, but never changed. It shares no
// names, limits or parsers with the API, so that a stricter API cannot make an old game unreadable.
namespace kiroku::codec {

void spell(Archive& archive, Colour& colour);
void spell(Archive& archive, Point& point);
void spell(Archive& archive, Move& move);
void spell(Archive& archive, Board& board);
void spell(Archive& archive, Seconds& time);
void spell(Archive& archive, Window& window);
void spell(Archive& archive, TimeControl& control);
void spell(Archive& archive, TimeLeft& left);
void spell(Archive& archive, Clock& clock);
void spell(Archive& archive, Rules& rules);
void spell(Archive& archive, Terms& terms);
void spell(Archive& archive, Violation& violation);
void spell(Archive& archive, Entry& entry);
void spell(Archive& archive, Moves& moves);
void spell(Archive& archive, Record& record);

/// As fields of the object around it.
void spell_result(Archive& archive, std::optional<Result>& result);

void spell(Archive& archive, Settings& settings);
void spell(Archive& archive, Edit& edit);
void spell(Archive& archive, Author& author);
void spell(Archive& archive, Game& game);

/// Checks that a game's parts agree, as the engine takes for granted.
void check_whole(const Archive& archive, const Game& game);

void spell(Archive& archive, Preferences& preferences);
void spell(Archive& archive, Bookmark& bookmark);
void spell(Archive& archive, Handover& handover);
void spell(Archive& archive, Opening& opening);
void spell(Archive& archive, Obstacle& obstacle);
void spell(Archive& archive, Order& order);
void spell(Archive& archive, LifeAndDeath& study);

/// The document that `fill` writes.
template <typename Fill>
[[nodiscard]] std::string written(Fill fill) {
    Json document = Json::object();
    Archive archive(document, Archive::Direction::write);
    fill(archive);
    return document.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Has `take` read a document. Throws InputError with the cause.
template <typename Take>
void read(std::string_view text, Take take) {
    Json document = parse_object(text, "it");
    Archive archive(document, Archive::Direction::read);
    try {
        take(archive);
    } catch (const Json::exception&) {
        throw InputError("a value has the wrong type");
    }
}

}  // namespace kiroku::codec
