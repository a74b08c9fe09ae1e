#include "firmware/api/page_routes.hpp"

#include "embedded/page_html.hpp"
#include "embedded/page_icon.hpp"
#include "embedded/page_script.hpp"
#include "embedded/page_style.hpp"
#include "engine/text.hpp"
#include "firmware/json/table.hpp"

namespace kiroku::net {

void add_page_routes(Router& router, std::string_view role) {
    const auto offer = [&](const std::string& path, const Response& response) {
        router.add({"GET", path, Router::Access::anyone, [response](const Call& call) { call.reply(response); }});
    };
    constexpr std::string_view blank = "ROLE";
    std::string page(embedded::page_html());
    page.replace(page.find(blank), blank.size(), role);
    for (const char* path : {"", "/games", "/games/#", "/games/#/edit", "/control", "/camera", "/live", "/film",
                             "/import", "/round", "/relays", "/director"}) {
        for (const char* end : {"", "/"}) offer(path + std::string(end), {200, "text/html; charset=utf-8", page});
    }
    offer("/main.js", {200, "text/javascript", std::string(embedded::page_script())});
    offer("/page.css", {200, "text/css", std::string(embedded::page_style())});
    offer("/icon.svg", {200, "image/svg+xml", std::string(embedded::page_icon())});
    offer("/forms.json", json_response(forms_json()));
}

std::string camera_invitation(const std::string& address, const std::string& key) {
    return address + "/film#key=" + percent_encoded(key);
}

}  // namespace kiroku::net
