#include "firmware/hall/delivery.hpp"

#include "engine/game/amend.hpp"
#include "firmware/store/codec/rows.hpp"
#include "firmware/system/calendar.hpp"

namespace kiroku {

std::string delivery_of(StoredGame stored, bool with_history) {
    if (!with_history) stored.game.history.clear();
    return codec::encode(std::move(stored));
}

StoredGame parse_delivery(std::string_view text) {
    constexpr std::size_t longest_uid = 64;
    constexpr std::size_t most_lines = most_variations + 50;
    StoredGame stored = codec::decode_game(text);
    if (stored.game.history.size() > longest_history) throw InputError("its history is too long");
    if (!stored.game.history.empty()) {
        stored.game = noted(stored.game, stored.game, edit::Ruling{edit::Ruling::Kind::collected}, Author::hall);
    }
    Record& record = stored.game.record;
    const auto is_too_long = [](const auto& moves) { return std::ssize(moves) > longest_game; };
    if (stored.uid.size() > longest_uid) throw InputError("its uid is too long");
    if (!stored.date().empty() && !is_date(stored.date())) throw InputError("its date must be like 2026-03-14");
    if (is_too_long(record.entries) || record.variations.size() > most_lines ||
        std::ranges::any_of(record.variations, is_too_long)) {
        throw InputError("it has too many moves");
    }
    Settings settings = differences(Choices(), {record.terms});
    // The camera takes more handicap stones than the settings offer.
    settings.erase("handicap");
    if (!record.terms.komi) settings.erase("komi");
    record.terms = changed(record.terms, settings);
    return stored;
}

}  // namespace kiroku
