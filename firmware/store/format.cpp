#include "firmware/store/format.hpp"

#include <sstream>

#include "engine/settings/settings.hpp"
#include "engine/sgf/reader.hpp"
#include "firmware/json/commands.hpp"
#include "firmware/system/calendar.hpp"

namespace kiroku {
namespace {

constexpr int largest_number = 2'000'000'000;
constexpr std::size_t most_stored_variations = 250;

constexpr std::array remark_flags{std::pair{"guessed", &Remarks::order_guessed},
                                  std::pair{"doubtful", &Remarks::doubtful}, std::pair{"inferred", &Remarks::inferred},
                                  std::pair{"moved", &Remarks::moved}};

/// "Bdd", or "B" for a pass.
std::string word_for(Move move) {
    return std::string(letter(move.colour)) + letters(move);
}

Move move_spelled(const std::string& word, int size) {
    const auto colour = colour_lettered(word.substr(0, 1));
    const auto point = word.size() > 1 ? parse_point(word.substr(1), size) : std::nullopt;
    if (!colour || (word.size() > 1 && !point)) throw InputError("a move must be like Bdd, and on the board");
    return {*colour, point};
}

Board board_in(const Fields& fields, const char* key) {
    Board board(fields.size());
    const PerColour<Points> stones = fields.need(&Fields::points_by_colour, key);
    for (const Colour colour : both_colours) board.set(stones[colour], colour);
    return board;
}

Json entry_json(const Entry& entry) {
    Json object{{"move", word_for(entry.move)}};
    for (const auto& [key, flag] : remark_flags) {
        if (entry.remarks.*flag) object[key] = true;
    }
    if (entry.remarks.let_stand) object["let_stand"] = name(*entry.remarks.let_stand);
    if (entry.vouched) object["vouched"] = true;
    if (entry.time_left) object["left"] = json_of(*entry.time_left);
    return object;
}

Entry entry_in(const Fields& fields) {
    Entry entry{.move = move_spelled(fields.need(&Fields::text, "move"), fields.size()),
                .vouched = fields.flag("vouched").value_or(false)};
    for (const auto& [key, flag] : remark_flags) entry.remarks.*flag = fields.flag(key).value_or(false);
    entry.remarks.let_stand = fields.word(
        "let_stand", "a rule", [](const std::string& said) { return value_named(said, Violation::superko); });
    if (const auto left = fields.object("left")) entry.time_left = time_left_from(*left);
    return entry;
}

Json record_json(const Record& record) {
    Json object{{"size", record.setup.size()},
                {"terms", json_of(record.terms)},
                {"setup", json_of(record.setup)},
                {"extra_prisoners", json_of(record.extra_prisoners)},
                {"territory", json_of(record.territory)}};
    if (!record.terms.komi) object["terms"].erase("komi");
    for (const Entry& entry : record.entries) object["entries"].push_back(entry_json(entry));
    for (const Moves& variation : record.variations) {
        std::string words;
        for (const Move move : variation) words += word_for(move) + ' ';
        object["variations"].push_back(words);
    }
    if (record.result) object["result"] = notation(*record.result);
    if (record.result && record.result->kind == Result::Kind::first_capture) object["by_first_capture"] = true;
    return object;
}

Record record_in(const Fields& unsized) {
    const Fields fields = unsized.on_board(unsized.within("size", 2, largest_size));
    const Fields terms = fields.need(&Fields::object, "terms");
    const Fields extra = fields.need(&Fields::object, "extra_prisoners");
    // The camera takes more handicap stones than the settings offer.
    Settings settings = settings_from(terms);
    settings.erase("handicap");
    Record record{
        .terms = changed(Terms{.handicap = terms.within("handicap", 0, largest_size * largest_size)}, settings),
        .setup = board_in(fields, "setup"),
        .extra_prisoners = {extra.within("B", -99'999, 99'999), extra.within("W", -99'999, 99'999)},
        .result = fields.result("result"),
        .territory = fields.need(&Fields::points_by_colour, "territory")};
    if (record.result && fields.flag("by_first_capture") == true) record.result->kind = Result::Kind::first_capture;
    for (const Fields& entry : fields.objects("entries", longest_game)) record.entries.push_back(entry_in(entry));
    for (const std::string& text : fields.texts("variations", most_stored_variations)) {
        Moves& moves = record.variations.emplace_back();
        std::istringstream words(text);
        for (std::string word; words >> word;) moves.push_back(move_spelled(word, fields.size()));
        if (std::ssize(moves) > longest_game) throw Fields::wrong("variations", "shorter");
    }
    return record;
}

Json bookmark_json(const Bookmark& bookmark) {
    Json object{{"phase", name(bookmark.phase)},
                {"resumed_at", bookmark.resumed_at},
                {"size", bookmark.seen.size()},
                {"seen", json_of(bookmark.seen)},
                {"overlooked", json_of(bookmark.overlooked)},
                {"disowned", json_of(bookmark.disowned)}};
    if (bookmark.dead) object["dead"] = json_of(*bookmark.dead);
    if (bookmark.clock) object["clock"] = json_of(*bookmark.clock, {});
    return object;
}

Bookmark bookmark_in(const Fields& unsized) {
    const Fields fields = unsized.on_board(unsized.within("size", 2, largest_size));
    const auto clock = fields.object("clock");
    return {.phase = phase_from(fields),
            .dead = fields.points("dead"),
            .resumed_at = fields.within("resumed_at", 0, longest_game),
            .clock = clock ? std::optional(clock_from(*clock)) : std::nullopt,
            .seen = board_in(fields, "seen"),
            .overlooked = fields.need(&Fields::points, "overlooked"),
            .disowned = fields.need(&Fields::points, "disowned")};
}

}  // namespace

std::string encode(const StoredGame& game) {
    return json_line({{"id", game.id},
                      {"uid", game.uid},
                      {"edition", game.edition},
                      {"delivered", game.delivered},
                      {"deleted", game.deleted},
                      {"date", game.date},
                      {"table", game.table},
                      {"record", record_json(game.record)}});
}

StoredGame decode_game(std::string_view text) {
    const Json object = parse_object(text, "the game");
    const Fields fields(object);
    StoredGame game{.id = fields.within("id", 1, largest_number),
                    .uid = fields.need(&Fields::text, "uid"),
                    .edition = fields.within("edition", 0, largest_number),
                    .delivered = fields.within("delivered", 0, largest_number),
                    .deleted = fields.need(&Fields::flag, "deleted"),
                    .date = fields.need(&Fields::text, "date"),
                    .table = fields.need(&Fields::text, "table"),
                    .record = record_in(fields.need(&Fields::object, "record"))};
    if (game.uid.empty() || game.uid.size() > 64) throw Fields::wrong("uid", "from 1 to 64 bytes");
    if (!game.date.empty() && !is_date(game.date)) throw Fields::wrong("date", "like 2026-03-14");
    return game;
}

std::string encode(const TableState& state) {
    Json object{{"game", state.game}, {"preferences", json_of(state.preferences)}};
    if (state.bookmark) object["bookmark"] = bookmark_json(*state.bookmark);
    return json_line(object);
}

TableState decode_state(std::string_view text) {
    const Json object = parse_object(text, "the table's state");
    const Fields fields(object);
    const auto bookmark = fields.object("bookmark");
    return {fields.within("game", 1, largest_number),
            changed(Choices(), settings_from(fields.need(&Fields::object, "preferences"))).preferences,
            bookmark ? std::optional(bookmark_in(*bookmark)) : std::nullopt};
}

}  // namespace kiroku
