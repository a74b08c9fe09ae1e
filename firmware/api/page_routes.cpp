#include "firmware/api/page_routes.hpp"

#include "embedded/web_files.hpp"
#include "firmware/json/table.hpp"

namespace kiroku::net {

void add_page_routes(Router& router, std::string_view role) {
    const auto offer = [&](const std::string& path, const Response& response) {
        router.add({"GET", path, Router::Access::anyone, [response](const Call& call) { call.reply(response); }});
    };
    const auto files = embedded::web_files();
    constexpr std::string_view blank = "ROLE";
    std::string page(files.at("index.html"));
    page.replace(page.find(blank), blank.size(), role);
    for (const char* path : {"", "/games", "/games/#", "/games/#/edit", "/control", "/camera"}) {
        for (const char* end : {"", "/"}) offer(path + std::string(end), {200, "text/html; charset=utf-8", page});
    }
    for (const auto& [name, bytes] : files) {
        for (const auto& [extension, type] :
             {std::pair{".js", "text/javascript"}, {".css", "text/css"}, {".svg", "image/svg+xml"}}) {
            if (name.ends_with(extension)) offer('/' + std::string(name), {200, type, std::string(bytes)});
        }
    }
    offer("/forms.json", json_response(forms_json()));
}

}  // namespace kiroku::net
