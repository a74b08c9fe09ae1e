#include <fmt/format.h>

#include "engine/text.hpp"
#include "firmware/cli/batch.hpp"
#include "firmware/import/sgf_file.hpp"

namespace kiroku::cli {
namespace {

Answer checked(const LoadedGame& loaded, Warnings& warnings) {
    const Terms& terms = loaded.terms;
    const sgf::Replay& replay = loaded.replay;
    const Board& board = replay.position.board();
    std::string text =
        fmt::format("{}{}, {} rules, komi {}.\n", diagram(rows(board)), counted(replay.position.move_count(), "move"),
                    english(terms.rules.title), number_text(komi(terms)));
    for (const auto& [number, odd] : replay.oddities) {
        warnings.add(fmt::format("move {}: {}", number, english(in_words(odd))));
    }
    Json illegal = Json::array();
    for (const auto& [number, move, reason] : replay.illegal) {
        illegal.push_back({{"number", number}, {"reason", name(reason)}});
        text += fmt::format("Move {} ({} {}) is illegal: {}.\n", number, english(title(move.colour)),
                            move.point ? label(*move.point, board.size()) : "pass", name(reason));
    }
    Json json{{"size", board.size()},       {"rules", terms.rules.id},    {"komi", komi(terms)},
              {"handicap", terms.handicap}, {"black", terms.names.black}, {"white", terms.names.white}};
    json.update({{"moves", replay.position.move_count()}, {"rows", rows(board)}, {"illegal", illegal}});
    return illegal.empty() ? Answer{json, text + "Every move is legal.\n"} : Answer{json, text, Status::finding};
}

}  // namespace

Status check(const BatchOptions& options) {
    return answer_each(options, [&](const std::string& file, Warnings& warnings) {
        return checked(load_first_game(file, options.game, warnings), warnings);
    });
}

}  // namespace kiroku::cli
