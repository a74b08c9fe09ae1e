#include "firmware/json/seating.hpp"

#include "firmware/json/commands.hpp"

namespace kiroku {

std::string seating_text(const Seating& seating) {
    if (seating.id.empty()) return "";
    Json object{{"id", seating.id}};
    for (const auto& [key, value] : seating.terms) object[key] = json_of(value);
    return json_line(object);
}

Seating parse_seating(std::string_view text) {
    if (text.empty()) return {};
    const Json object = parse_object(text, "a pairing");
    const Fields fields(object);
    Seating seating{fields.need(&Fields::text, "id"), settings_from(fields)};
    if (seating.id.empty() || seating.id.size() > longest_seating_id) throw Fields::wrong("id", "from 1 to 64 bytes");
    std::erase_if(seating.terms,
                  [](const auto& item) { return setting_named(item.first).scope == Setting::Scope::table; });
    check(seating.terms);
    return seating;
}

}  // namespace kiroku
