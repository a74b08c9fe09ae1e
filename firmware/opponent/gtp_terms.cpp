#include "firmware/opponent/gtp_terms.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include <fmt/format.h>

#include "engine/rules/handicap.hpp"
#include "engine/text.hpp"

namespace kiroku::gtp {
namespace {

std::string_view katagos_ko(Repetition repetition) {
    if (repetition == Repetition::simple_ko) return "SIMPLE";
    return repetition == Repetition::positional_superko ? "POSITIONAL" : "SITUATIONAL";
}

}  // namespace

std::vector<std::string> command_line(std::vector<std::string> command, const Rules& rules) {
    if (command.empty() || std::filesystem::path(command[0]).filename() != "gnugo") return command;
    std::vector<std::string> options;
    if (rules.scoring == Scoring::area) options.emplace_back("--chinese-rules");
    if (rules.repetition == Repetition::positional_superko) options.emplace_back("--positional-superko");
    if (rules.repetition == Repetition::situational_superko) options.emplace_back("--situational-superko");
    if (rules.allows_suicide) options.emplace_back("--allow-all-suicide");
    command.insert(command.begin() + 1, options.begin(), options.end());
    return command;
}

Alternatives rules_commands(const Rules& rules) {
    const bool by_area = rules.scoring == Scoring::area;
    // The points for handicap stones are in the komi. A friendly pass is one that leaves dead stones on the board.
    Alternatives commands{
        fmt::format(R"(kata-set-rules {{"ko":"{}","scoring":"{}","tax":"{}","suicide":{},"hasButton":false,)"
                    R"("whiteHandicapBonus":"0","friendlyPassOk":{}}})",
                    katagos_ko(rules.repetition), by_area ? "AREA" : "TERRITORY", by_area ? "NONE" : "SEKI",
                    rules.allows_suicide, by_area && rules.removes_dead_stones)};
    if (by_area && rules.allows_suicide) {
        commands.emplace_back("kgs-rules new_zealand");
    } else if (by_area && rules.repetition == Repetition::situational_superko) {
        commands.emplace_back("kgs-rules aga");
    }
    commands.emplace_back(by_area ? "kgs-rules chinese" : "kgs-rules japanese");
    return commands;
}

double whites_head_start(const Record& record, const Position& start) {
    const Terms& terms = record.terms;
    double points = komi(terms) + compensation(terms.rules, terms.handicap);
    if (terms.rules.scoring == Scoring::territory) {
        const PerColour<int> taken = prisoners(record, start);
        points += taken.white - taken.black;
    }
    return terms.rules.black_wins_ties && points == std::floor(points) ? points - 0.5 : points;
}

Alternatives komi_commands(double komi) {
    constexpr double katagos_largest = 150;
    // The rest of a score is whole, so every fraction gives the same winner as a half.
    const double in_halves = (std::floor(komi) + std::ceil(komi)) / 2;
    Alternatives commands;
    for (const double points : {komi, in_halves, std::clamp(in_halves, -katagos_largest, katagos_largest)}) {
        commands.push_back("komi " + number_text(points));
    }
    commands.erase(std::unique(commands.begin(), commands.end()), commands.end());
    return commands;
}

}  // namespace kiroku::gtp
