#include "firmware/tournament/open_gotha.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include "engine/rules/handicap.hpp"
#include "engine/typed.hpp"
#include "firmware/store/names.hpp"

namespace kiroku {
namespace {

constexpr std::size_t most_entrants = 10'000;
constexpr std::ptrdiff_t most_tags = 200'000;

/// In the order of `Decision`.
constexpr std::array gotha_results{"RESULT_BLACKWINS",       "RESULT_WHITEWINS",       "RESULT_EQUAL",
                                   "RESULT_BLACKWINS_BYDEF", "RESULT_WHITEWINS_BYDEF", "RESULT_BOTHWIN",
                                   "RESULT_BOTHLOSE"};
constexpr const char* no_gotha_result = "RESULT_UNKNOWN";

std::optional<Decision> gotha_decision(const std::string& written, Warnings& warnings) {
    // Pairgoth spells one of them its own way.
    const std::string word = replaced(evened(written), "loose", "lose");
    for (const std::string& wanted : {word, replaced(word, "_bydef", "")}) {
        const auto* found = std::ranges::find(gotha_results, wanted, lower_case);
        if (found != gotha_results.end()) return static_cast<Decision>(found - gotha_results.begin());
    }
    if (!word.empty() && word != lower_case(no_gotha_result)) {
        warnings.add(fmt::format("the result {} is not known, and is taken for none", word));
    }
    return std::nullopt;
}

/// The file, parsed in place, so that each value still says where it stood.
class GothaFile {
public:
    GothaFile(const std::string& text, Warnings& warnings) : text_(text), buffer_(text), warnings_(warnings) {
        if (std::ranges::count(text, '<') > most_tags) throw InputError(fmt::format("it has over {} tags", most_tags));
        if (text.find("<!ENTITY") != std::string::npos) {
            throw InputError("it declares entities, which Kiroku does not read");
        }
        const pugi::xml_parse_result parsed =
            document_.load_buffer_inplace(buffer_.data(), buffer_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed) {
            throw InputError(
                fmt::format("{}: the XML is damaged: {}", line_at(parsed.offset), lower_case(parsed.description())));
        }
        root_ = document_.child("Tournament");
        if (root_.empty()) throw InputError(message("this XML is not an OpenGotha file, which has a <Tournament>"));
        index_players();
    }

    [[nodiscard]] pugi::xml_node root() const { return root_; }

    /// Calls `take` with each game's element and its fixture, in the file's order.
    void for_each_game(const std::function<void(pugi::xml_node, const Fixture&)>& take) const {
        for (const pugi::xml_node game : root_.child("Games").children("Game")) {
            try {
                take(game, fixture_of(game));
            } catch (InputError& error) {
                error.locate(line_at(game.offset_debug()));
                throw;
            }
        }
    }

    /// Throws InputError if nobody has this key.
    [[nodiscard]] pugi::xml_node player(const std::string& key) const {
        for (const std::string& form : {exact_key(key), folded_name(key)}) {
            if (const auto found = players_.find(form); found != players_.end()) return found->second;
        }
        throw InputError(fmt::format(R"("{}" is not among the players)", self_contained(key.substr(0, 60))));
    }

    [[nodiscard]] static std::string name_of(pugi::xml_node player) {
        const std::string name =
            fmt::format("{} {}", player.attribute("firstName").value(), player.attribute("name").value());
        return typed_name(replaced(name, "_", " "));
    }

    [[nodiscard]] std::size_t offset_of(const char* parsed) const { return parsed - buffer_.data(); }

private:
    static std::string exact_key(const std::string& text) { return replaced(evened(text), " ", ""); }

    [[nodiscard]] std::string line_at(std::ptrdiff_t offset) const {
        return fmt::format("line {}", std::ranges::count(std::string_view(text_).substr(0, offset), '\n') + 1);
    }

    /// A key is a name in capitals, and capitals lose more than case in some alphabets.
    void index_players() {
        std::vector<std::pair<std::string, pugi::xml_node>> all;
        for (const pugi::xml_node entrant : root_.child("Players").children("Player")) {
            const std::string key =
                std::string(entrant.attribute("name").value()) + entrant.attribute("firstName").value();
            all.emplace_back(exact_key(key), entrant);
        }
        if (all.size() > most_entrants) throw InputError(fmt::format("it has over {} players", most_entrants));
        players_.insert(all.begin(), all.end());
        for (const auto& [key, entrant] : all) players_.emplace(folded_name(key), entrant);
        players_.erase("");
    }

    [[nodiscard]] Fixture fixture_of(pugi::xml_node game) const {
        Fixture fixture{.round = typed_round(game.attribute("roundNumber").value()),
                        .table = typed_table(game.attribute("tableNumber").value()),
                        .decision = gotha_decision(game.attribute("result").value(), warnings_)};
        for (const Colour colour : both_colours) {
            const pugi::xml_node entrant =
                player(game.attribute(colour == Colour::black ? "blackPlayer" : "whitePlayer").value());
            fixture.names[colour] = name_of(entrant);
            // The grade is what a player is called; the rank, what they are paired by.
            const char* grade = entrant.attribute("grade").value();
            take_rank(fixture, colour, parse_rank(grade) ? grade : entrant.attribute("rank").value(), warnings_);
        }
        take_typed(fixture.terms, "handicap", game.attribute("handicap").value());
        if (!game.attribute("knownColor").as_bool(true)) {
            warnings_.add(fmt::format("round {} has games whose colours are not settled; they are seated as listed",
                                      fixture.round));
        }
        return fixture;
    }

    const std::string& text_;
    std::string buffer_;
    Warnings& warnings_;
    pugi::xml_document document_;
    pugi::xml_node root_;
    std::map<std::string, pugi::xml_node> players_;
};

/// In Kiroku's notation. The file has minutes for the main time, and seconds for the rest.
std::string gotha_clock(pugi::xml_node general, Warnings& warnings) {
    const auto number = [&](const char* key) { return typed_whole(general.attribute(key).value()).value_or(0); };
    const std::string system = evened(general.attribute("complementaryTimeSystem").value());
    const int minutes = number("basicTime");
    if (system == "canbyoyomi") {
        return fmt::format("{}m+{}/{}s", minutes, number("nbMovesCanTime"), number("canByoYomiTime"));
    }
    if (system == "fischer") return fmt::format("{}m+{}s", minutes, number("fischerTime"));
    if (system != "stdbyoyomi") return minutes > 0 ? fmt::format("{}m", minutes) : "";
    warnings.add("the file does not say how many periods of byo-yomi there are; one is assumed");
    return fmt::format("{}m+1x{}s", minutes, number("stdByoYomiTime"));
}

Settings gotha_terms(pugi::xml_node general, Warnings& warnings) {
    Settings terms;
    take_typed(terms, "event", general.attribute("name").value());
    take_typed(terms, "komi", general.attribute("komi").value());
    try {
        take_typed(terms, "time", gotha_clock(general, warnings));
    } catch (const InputError& error) {
        warnings.add(fmt::format("the file's clock is passed over: {}", error.what()));
    }
    return terms;
}

}  // namespace

Pairings read_open_gotha(const std::string& text, Warnings& warnings) {
    const GothaFile file(text, warnings);
    const pugi::xml_node general = file.root().child("TournamentParameterSet").child("GeneralParameterSet");
    Pairings pairings{gotha_terms(general, warnings), typed_size(general.attribute("size").value())};
    file.for_each_game([&](pugi::xml_node /*game*/, const Fixture& fixture) { pairings.fixtures.push_back(fixture); });
    for (const pugi::xml_node bye : file.root().child("ByePlayers").children("ByePlayer")) {
        const std::string key = bye.attribute("player").value();
        if (key.empty()) continue;
        warnings.add(fmt::format("{} has a bye in round {}", GothaFile::name_of(file.player(key)),
                                 typed_round(bye.attribute("roundNumber").value())));
    }
    check_fixtures(pairings.fixtures, warnings);
    return pairings;
}

std::string with_decisions(const std::string& text,
                           const std::function<std::optional<Decision>(const Fixture&)>& decide) {
    Warnings told_before;
    const GothaFile file(text, told_before);
    std::string filled;
    std::size_t copied = 0;
    file.for_each_game([&](pugi::xml_node game, const Fixture& fixture) {
        const std::optional<Decision> decision = decide(fixture);
        if (decision == fixture.decision) return;
        const std::string word = decision ? gotha_results.at(static_cast<std::size_t>(*decision)) : no_gotha_result;
        const pugi::xml_attribute result = game.attribute("result");
        const std::size_t start = result.empty() ? file.offset_of(game.name()) + std::string_view("Game").size()
                                                 : file.offset_of(result.value());
        filled += text.substr(copied, start - copied) + (result.empty() ? " result=\"" + word + '"' : word);
        copied = result.empty() ? start : text.find(text[start - 1], start);
    });
    return filled + text.substr(copied);
}

}  // namespace kiroku
