#include "firmware/store/query.hpp"

#include <unordered_map>

#include "engine/text.hpp"
#include "firmware/store/names.hpp"

namespace kiroku {
namespace {

/// Tests names against one that is sought. Folding is slow, and a club has few names, so each is folded once.
class NameTest {
public:
    NameTest(const std::string& sought, bool is_exact)
        : takes_all_(trimmed(sought).empty()), is_exact_(is_exact), sought_(takes_all_ ? "" : folded_name(sought)) {}

    bool operator()(const std::string& name) {
        if (takes_all_) return true;
        if (name.empty()) return false;
        return is_exact_ ? folded(name) == sought_ : folded(name).find(sought_) != std::string::npos;
    }

    const std::string& folded(const std::string& name) {
        const auto [known, is_new] = folded_.try_emplace(name);
        if (is_new) known->second = folded_name(name);
        return known->second;
    }

private:
    bool takes_all_;
    bool is_exact_;
    std::string sought_;
    std::unordered_map<std::string, std::string> folded_;
};

}  // namespace

std::vector<Summary> matching(std::vector<Summary> games, const Query& query) {
    NameTest is_player(query.player, query.is_exact);
    std::erase_if(games, [&](const Summary& game) {
        const bool is_in_dates =
            game.date >= query.from && (query.to.empty() || (!game.date.empty() && game.date <= query.to));
        return !(query.deleted ? game.is_deleted() : game.is_listed) || game.id >= query.before || !is_in_dates ||
               (query.needs_result && game.result.empty()) || game.table != query.table.value_or(game.table) ||
               !(is_player(game.names.black) || is_player(game.names.white));
    });
    std::ranges::sort(games, std::greater(), &Summary::id);
    games.resize(std::min<std::size_t>(games.size(), query.limit));
    return games;
}

std::vector<Regular> regulars(std::vector<Summary> games, const std::string& part, int limit) {
    NameTest is_wanted(part, false);
    std::vector<Regular> found;
    std::unordered_map<std::string, std::size_t> places;
    for (const Summary& game : matching(std::move(games), {})) {
        for (const Colour colour : both_colours) {
            const std::string& name = game.names[colour];
            if (name.empty() || !is_wanted(name)) continue;
            const auto [place, is_new] = places.try_emplace(is_wanted.folded(name), found.size());
            if (is_new) found.push_back({name});
            found[place->second].games.emplace_back(game.id, colour);
        }
    }
    found.resize(std::min<std::size_t>(found.size(), limit));
    return found;
}

}  // namespace kiroku
