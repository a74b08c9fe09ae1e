#include "firmware/ogs/demo_board.hpp"

#include <fmt/format.h>

#include "engine/glib.hpp"
#include "engine/rules/handicap.hpp"
#include "engine/typed.hpp"
#include "firmware/json/fields.hpp"

namespace kiroku::ogs {
namespace {

using Steps = std::vector<std::string>;

bool leads_to(const Steps& first, const Steps& second) {
    return std::ranges::mismatch(first, second).in1 == first.end();
}

Steps steps_in(const std::string& text) {
    Steps steps;
    for (std::size_t at = 0; at < text.size(); at += steps.back().size()) {
        steps.push_back(text.substr(at, text[at] == '!' ? 4 : 2));
    }
    return steps;
}

/// OGS has Black begin and the colours take turns, whatever is set up.
Steps steps_of(const Record& record) {
    Points black = record.setup.stones(Colour::black);
    Moves moves = record.moves();
    if (!black.empty() && !moves.empty() && moves.front().colour == Colour::white) {
        moves.insert(moves.begin(), {Colour::black, black.back()});
        black.pop_back();
    }
    Steps steps;
    for (const Point point : black) steps.push_back("!1" + letters(point));
    for (const Point point : record.setup.stones(Colour::white)) steps.push_back("!2" + letters(point));
    Colour turn = Colour::black;
    for (const Move move : moves) {
        if (move.colour != turn) steps.emplace_back("..");
        steps.push_back(move.point ? letters(*move.point) : "..");
        turn = opponent(move.colour);
    }
    return steps;
}

Json message_for(const Steps& path) {
    return {{"f", 0}, {"m", fmt::to_string(fmt::join(path, ""))}};
}

/// OGS counts from 30 kyu, and professionals from 37. It has no word for no rank.
std::pair<int, bool> ranking_of(const std::string& typed) {
    constexpr int one_kyu = 29;
    constexpr int below_professionals = 36;
    const std::optional<Rank> rank = parse_rank(typed);
    if (!rank) return {0, false};
    const std::string word = evened(typed);
    if (word.find('p') != std::string::npos) return {below_professionals + std::stoi(word), true};
    return {std::max(one_kyu + rank->steps, 0), false};
}

}  // namespace

Json demo_request(const std::string& table, const Record& record) {
    constexpr long longest_name = 64;
    const Terms& terms = record.terms;
    std::string name = terms.event.empty() ? table : terms.event + ", " + table;
    if (!terms.round.empty()) name += ", round " + terms.round;
    const auto shortened = [&](const std::string& text) {
        return std::string(
            GlibText(g_utf8_substring(text.c_str(), 0, std::min(longest_name, g_utf8_strlen(text.c_str(), -1)))).get());
    };
    const std::string rules = terms.rules.sgf_name == "GOE" ? "ing" : lower_case(terms.rules.sgf_name);
    Json request{{"name", shortened(name)},
                 {"rules", rules},
                 {"width", record.setup.size()},
                 {"height", record.setup.size()},
                 {"private", false},
                 {"komi_auto", "custom"},
                 {"komi", komi(terms)}};
    for (const Colour colour : both_colours) {
        const std::string side = colour == Colour::black ? "black" : "white";
        const auto [ranking, is_professional] = ranking_of(terms.ranks[colour]);
        request[side + "_name"] = terms.names[colour].empty() ? english(title(colour)) : shortened(terms.names[colour]);
        request[side + "_ranking"] = ranking;
        request[side + "_pro"] = is_professional ? 1 : 0;
    }
    return request;
}

void DemoBoard::follow(const Json& message) {
    if (!message.is_object()) return;
    const Fields fields(message);
    if (fields.has_text("m")) go_to(steps_in(message["m"]));
    if (fields.has_text("t")) comments_[current_] = message["t"];
    if (message.contains("delete") && !current_.empty()) delete_current();
}

void DemoBoard::go_to(const Path& path) {
    current_ = path;
    if (std::ranges::any_of(leaves_, [&](const Path& leaf) { return leads_to(path, leaf); })) return;
    std::erase_if(leaves_, [&](const Path& leaf) { return leads_to(leaf, path); });
    leaves_.insert(path);
}

void DemoBoard::delete_current() {
    std::erase_if(leaves_, [&](const Path& leaf) { return leads_to(current_, leaf); });
    std::erase_if(comments_, [&](const auto& comment) { return leads_to(current_, comment.first); });
    go_to({current_.begin(), current_.end() - 1});
}

std::vector<Json> DemoBoard::change_to(const Record& record) {
    const Path game = steps_of(from_blacks_seat(record));
    std::vector<Json> messages;
    const auto tell = [&](const Json& message) { follow(messages.emplace_back(message)); };
    const auto is_astray = [&](const Path& leaf) { return !leads_to(leaf, game); };
    for (auto leaf = leaves_.begin(); (leaf = std::ranges::find_if(leaves_, is_astray)) != leaves_.end();) {
        tell(message_for({leaf->begin(), std::ranges::mismatch(*leaf, game).in1 + 1}));
        tell({{"delete", 1}});
    }
    std::map<Path, std::string> wanted{{game, record.result ? english(in_words(*record.result)) : ""}};
    for (const auto& [path, text] : comments_) wanted.emplace(path, "");
    for (const auto& [path, text] : wanted) {
        if ((comments_.contains(path) ? comments_[path] : "") == text) continue;
        Json message = message_for(path);
        message["t"] = text;
        tell(message);
    }
    if (current_ != game) tell(message_for(game));
    return messages;
}

}  // namespace kiroku::ogs
