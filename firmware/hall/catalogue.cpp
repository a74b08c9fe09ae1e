#include "firmware/hall/catalogue.hpp"

#include <span>

#include "firmware/json/fields.hpp"

namespace kiroku {

std::string catalogue_of(const std::vector<Summary>& games) {
    Json finished = Json::array();
    Json withdrawn = Json::array();
    for (const Summary& game : std::span(games).last(std::min(games.size(), longest_catalogue))) {
        if (game.is_finished()) {
            finished.push_back({{"uid", game.uid}, {"edition", game.edition}});
        } else {
            withdrawn.push_back(game.uid);
        }
    }
    return json_line({{"finished", finished}, {"withdrawn", withdrawn}});
}

Catalogue parse_catalogue(std::string_view text) {
    const Json object = parse_object(text, "the catalogue");
    const Fields fields(object);
    Catalogue catalogue{.withdrawn = fields.texts("withdrawn", longest_catalogue)};
    for (const Fields& item : fields.objects("finished", longest_catalogue)) {
        catalogue.finished.push_back({item.need(&Fields::text, "uid"), item.need(&Fields::whole, "edition")});
    }
    return catalogue;
}

}  // namespace kiroku
