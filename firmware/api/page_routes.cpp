#include "firmware/api/page_routes.hpp"

#include "embedded/page_html.hpp"
#include "embedded/page_icon.hpp"
#include "embedded/page_script.hpp"
#include "embedded/page_style.hpp"
#include "engine/text.hpp"
#include "engine/words/translations.hpp"
#include "firmware/json/table.hpp"

namespace kiroku::net {
namespace {

Response words_response(Language language) {
    Json known = Json::array();
    for (const Language& each : languages) known.push_back(Json::array({each.tag, each.name}));
    // An ordered object would take time with the square of its size.
    return {200, "application/json",
            nlohmann::json{{"language", language.tag}, {"languages", known}, {"words", translations(language)}}.dump()};
}

}  // namespace

void add_page_routes(Router& router, std::string_view role) {
    const auto offer = [&](const std::string& path, const Response& response) {
        router.add({"GET", path, Router::Access::anyone, [response](const Call& call) { call.reply(response); }});
    };
    constexpr std::string_view blank = "ROLE";
    std::string page(embedded::page_html());
    page.replace(page.find(blank), blank.size(), role);
    for (const char* path : {"", "/games", "/games/#", "/games/#/edit", "/control", "/camera", "/live", "/film",
                             "/import", "/round", "/relays", "/director", "/voice", "/lessons", "/upkeep"}) {
        for (const char* end : {"", "/"}) offer(path + std::string(end), {200, "text/html; charset=utf-8", page});
    }
    offer("/main.js", {200, "text/javascript", std::string(embedded::page_script())});
    offer("/page.css", {200, "text/css", std::string(embedded::page_style())});
    offer("/icon.svg", {200, "image/svg+xml", std::string(embedded::page_icon())});
    router.add({"GET", "/forms.json", Router::Access::anyone,
                [](const Call& call) { call.reply(json_response(forms_json(call.viewer().language))); }});
    router.add({"GET", "/words.json", Router::Access::anyone, [](const Call& call) {
                    call.reply(words_response(language_for(call.request.field("lang")).value_or(Language())));
                }});
}

std::string camera_invitation(const std::string& address, const std::string& key) {
    return address + "/film#key=" + percent_encoded(key);
}

}  // namespace kiroku::net
