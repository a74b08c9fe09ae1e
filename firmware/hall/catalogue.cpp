#include "firmware/hall/catalogue.hpp"

#include <span>

#include "firmware/json/fields.hpp"

namespace kiroku {

std::string catalogue_of(const std::vector<Summary>& games) {
    Json finished = Json::array();
    Json withdrawn = Json::array();
    for (const Summary& game : std::span(games).last(std::min(games.size(), longest_catalogue))) {
        (game.is_finished() ? finished : withdrawn).push_back({{"uid", game.uid}, {"edition", game.edition}});
    }
    return json_line({{"finished", finished}, {"withdrawn", withdrawn}});
}

std::string gist_of_catalogue(std::vector<Summary> games) {
    for (Summary& game : games) game.edition = game.is_finished() ? game.edition : 0;
    return catalogue_of(games);
}

Catalogue parse_catalogue(std::string_view text) {
    const Json object = parse_object(text, "the catalogue");
    const auto items = [&](const char* key) {
        std::vector<Catalogue::Item> all;
        for (const Fields& item : Fields(object).objects(key, longest_catalogue)) {
            all.push_back({item.need(&Fields::text, "uid"), item.need(&Fields::whole, "edition")});
        }
        return all;
    };
    return {items("finished"), items("withdrawn")};
}

}  // namespace kiroku
