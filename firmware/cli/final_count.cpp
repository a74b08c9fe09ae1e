#include "firmware/cli/final_count.hpp"

#include <cmath>
#include <sstream>

#include <fmt/format.h>

#include "engine/counting/markings.hpp"
#include "engine/settings/settings.hpp"
#include "engine/sgf/values.hpp"
#include "engine/typed.hpp"
#include "firmware/cli/batch.hpp"
#include "firmware/cli/inputs.hpp"
#include "firmware/import/sgf_file.hpp"
#include "vision/input/files.hpp"
#include "vision/input/picture_file.hpp"

namespace kiroku::cli {
namespace {

Points listed_dead(const std::string& list, const Board& board) {
    Points marks;
    std::istringstream words(replaced(replaced(list, ",", " "), ";", " "));
    for (std::string word; words >> word;) {
        const auto point = parse_point(evened(word), board.size());
        if (!point) throw InputError("--dead: \"" + word + "\" is not a point on this board, like D4");
        marks.push_back(*point);
    }
    return whole_chains(board, marks);
}

PerColour<int> prisoners_given(const ScoreOptions& options, PerColour<int> known) {
    return {options.prisoners.black.value_or(known.black), options.prisoners.white.value_or(known.white)};
}

/// With the dead stones that the options ask for.
FinalCount count_afresh(const Board& board, const Terms& terms, PerColour<int> prisoners, const ScoreOptions& options) {
    const std::string choice = options.dead.value_or("auto");
    Assessment opinion{Ownership(board.size())};
    if (evened(choice) == "auto") opinion = assess(board);
    Points dead = terms.rules.removes_dead_stones ? opinion.dead : Points();
    if (evened(choice) != "auto" && evened(choice) != "none") dead = listed_dead(choice, board);
    return {board, terms, count(board, dead, prisoners, terms), opinion};
}

Points disputed_points(const Territory& ours, const Territory& theirs, int size) {
    Points points = all_points(size);
    std::erase_if(points, [&](Point point) {
        return std::ranges::all_of(both_colours, [&](Colour colour) {
            return contains(ours.owned[colour], point) == contains(theirs.owned[colour], point);
        });
    });
    return points;
}

FinalCount count_as_marked(const LoadedGame& game, const PerColour<Points>& marks, PerColour<int> prisoners,
                           Warnings& warnings) {
    const Board& board = game.replay.position.board();
    const Scoring scoring = game.terms.rules.scoring;
    const Points dead = dead_as_marked(board, marks);
    const Territory ours = find_territory(board, dead, scoring);
    const auto theirs = scoring == game.own_scoring ? territory_as_marked(board, dead, ours, marks) : ours;
    if (!theirs) {
        warnings.add(
            "TB and TW leave out much of the territory, so they are taken to mark only the dead stones; --dead auto "
            "judges afresh");
    } else if (const Points disputed = disputed_points(ours, *theirs, board.size()); !disputed.empty()) {
        warnings.add(
            trimmed(listing("TB and TW are followed where Kiroku would count otherwise", disputed, board.size())));
    }
    return {
        board, game.terms, count(board, dead, theirs.value_or(ours), prisoners, game.terms), {Ownership(board.size())}};
}

/// A file may name the winner alone, or give the margin in Chinese stones.
void compare_results(const std::string& written, const Result& counted, Warnings& warnings) {
    const std::string said = evened(written);
    const std::string ours = notation(counted);
    std::optional<Result> stated = parse_result(said);
    if (stated && std::fmod(stated->margin, 0.5) == 0.25 && stated != counted) stated->margin *= 2;
    const bool is_winner_alone = said == "b+" || said == "w+";
    if (written.empty() || said == "?" || (stated && notation(*stated) == ours) ||
        (is_winner_alone && evened(ours).starts_with(said))) {
        return;
    }
    warnings.add(fmt::format("the file gives the result as {}, {} the count is {}", sgf::excerpt(written),
                             stated || is_winner_alone ? "but" : "which Kiroku cannot read;", ours));
}

FinalCount count_game(const std::string& file, const ScoreOptions& options, Warnings& warnings) {
    const LoadedGame game = load_first_game(file, options.batch.game, warnings);
    const Board& board = game.replay.position.board();
    const PerColour<int> prisoners = prisoners_given(options, game.replay.prisoners);
    const bool takes_marks = !options.dead && game.terms.rules.removes_dead_stones;
    const auto marks = takes_marks ? sgf::read_marks(game.tree, board.size()) : std::nullopt;
    if (takes_marks && !marks && !(sgf::read_text(game.tree, "TB") + sgf::read_text(game.tree, "TW")).empty()) {
        warnings.add("TB and TW are passed over, as play goes on after them");
    }
    FinalCount last = marks ? count_as_marked(game, *marks, prisoners, warnings)
                            : count_afresh(board, game.terms, prisoners, options);
    compare_results(sgf::read_text(game.tree, "RE"), last.count.result(), warnings);
    if (!game.replay.illegal.empty()) {
        warnings.add(fmt::format("the count follows {}; `kiroku check` lists them",
                                 counted(game.replay.illegal.size(), "illegal move")));
    }
    return last;
}

FinalCount count_photo(const std::string& file, const ScoreOptions& options, vision::Scanner& scanner,
                       Warnings& warnings) {
    const vision::Scan scan = load_photo(file, scanner).scan;
    const Terms terms = changed(Terms(), options.batch.game.settings);
    FinalCount last = count_afresh(stones_in(scan, warnings), terms, prisoners_given(options, {}), options);
    last.doubtful = scan.doubtful;
    if (!options.prisoners.black && !options.prisoners.white && terms.rules.scoring == Scoring::territory) {
        warnings.add(
            "a photo shows no prisoners: give --black-prisoners and --white-prisoners, or count by area with --rules "
            "chinese");
    }
    return last;
}

}  // namespace

FinalCount count_file(const std::string& file, const ScoreOptions& options, vision::Scanner& scanner,
                      Warnings& warnings) {
    return vision::picture_format(vision::read_start(file)) ? count_photo(file, options, scanner, warnings)
                                                            : count_game(file, options, warnings);
}

}  // namespace kiroku::cli
