#include "tests/support/games.hpp"

#include "engine/tracking/transcript.hpp"
#include "tests/support/diagrams.hpp"

namespace kiroku::test {

Game game_with(std::string_view moves, const Terms& terms) {
    Line line(terms.rules, Board(9));
    for (const Move move : moves_from(moves)) {
        const Seconds time(10 * line.size());
        line = line.followed_by({.move = move, .when = {time, time + Seconds(1)}, .id = PlayId{line.size() + 1}});
    }
    return {.record = transcribe(line, {}, terms), .last_play = PlayId{line.size()}};
}

void file_games(Library& library, const std::vector<Game>& games) {
    std::vector<Library::Progress> filed;
    filed.reserve(games.size());
    for (const Game& game : games) filed.push_back({library.begin_game(""), game});
    library.save(filed, {library.begin_game("")}, {});
}

Edit random_edit(const Record& record, Dice& dice) {
    const auto number = [&] { return MoveNumber{1 + dice.below(static_cast<int>(record.entries.size()) + 1)}; };
    const auto point = [&] { return dice.pick(record.setup.points()); };
    const Setting setting = dice.pick(all_settings());
    switch (dice.below(10)) {
        case 0: return edit::InsertMove{number(), {dice.pick(both_colours), point()}};
        case 1: return edit::RelocateMove{number(), point()};
        case 2: return edit::DeleteMove{number()};
        case 3: return edit::SwapMoves{number(), number()};
        case 4: return edit::ToggleDead{point()};
        case 5: return edit::SetPrisoners{{dice.below(9), dice.below(9)}};
        case 6: return edit::AcceptCount{};
        case 7:
            if (dice.chance(0.4F)) return edit::Details{.date = "2026-03-14", .deleted = dice.chance(0.5F)};
            if (dice.chance(0.3F)) return edit::Details{.end = End{Result{Result::Kind::forfeit, white}}};
            return edit::Details{.end = dice.chance(0.5F) ? End() : End{Result::from_lead(dice.between(-9, 9))}};
        default: return edit::Details{{{setting.key, setting.offers.empty() ? "3k" : dice.pick(setting.offers).value}}};
    }
}

Command random_command(const TableView& view, Dice& dice) {
    using namespace command;
    const Colour colour = dice.pick(both_colours);
    const std::vector<Command> all{Pass{},
                                   Pass{},
                                   Pass{},
                                   Undo{},
                                   Undo{},
                                   LetStand{},
                                   Accept{},
                                   Resume{colour},
                                   Pair{},
                                   TakeBoard{},
                                   AskAgain{},
                                   PauseClock{dice.chance(0.5F)},
                                   AdjustClock{colour, Seconds(10)},
                                   ProgramAnswer{"Robot", Move{view.turn, dice.pick(view.board.points())}},
                                   edit::UndoEdit{},
                                   edit::UndoEdit{},
                                   edit::RedoEdit{},
                                   Resign{},
                                   NewGame{},
                                   GoBack{},
                                   SetResult{Result::from_lead(dice.between(-9, 9))},
                                   Settings{{"komi", dice.below(9)}, {"black", "Kuro"}},
                                   NextGame{{{"white", "Shiro"}}}};
    if (dice.chance(0.5F)) return random_edit(view.record, dice);
    return dice.pick(all);
}

}  // namespace kiroku::test
