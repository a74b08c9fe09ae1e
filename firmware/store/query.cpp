#include "firmware/store/query.hpp"

#include "engine/glib.hpp"
#include "engine/text.hpp"

namespace kiroku {
namespace {

std::string folded(const std::string& name) {
    if (g_str_is_ascii(name.c_str()) != FALSE) return lower_case(name);
    if (g_utf8_validate(name.c_str(), -1, nullptr) == FALSE) return name;
    const GlibText lowered(g_utf8_casefold(name.c_str(), -1));
    const GlibText apart(g_utf8_normalize(lowered.get(), -1, G_NORMALIZE_ALL));
    std::string plain;
    for (const gchar* letter = apart.get(); *letter != '\0'; letter = g_utf8_find_next_char(letter, nullptr)) {
        const gunichar code = g_utf8_get_char(letter);
        const bool is_accent = code >= 0x300 && code <= 0x36f;
        if (!is_accent) plain.append(letter, g_unichar_to_utf8(code, nullptr));
    }
    return plain;
}

}  // namespace

std::vector<Summary> matching(std::vector<Summary> games, const Query& query) {
    const std::string player = folded(std::string(trimmed(query.player)));
    const auto has_player = [&](const std::string& name) { return folded(name).find(player) != std::string::npos; };
    std::erase_if(games, [&](const Summary& game) {
        const bool is_in_dates =
            game.date >= query.from && (query.to.empty() || (!game.date.empty() && game.date <= query.to));
        return !game.is_listed || game.id >= query.before || !is_in_dates ||
               !(player.empty() || has_player(game.names.black) || has_player(game.names.white));
    });
    std::ranges::sort(games, std::greater(), &Summary::id);
    games.resize(std::min<std::size_t>(games.size(), query.limit));
    return games;
}

}  // namespace kiroku
