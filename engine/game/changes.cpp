#include "engine/game/changes.hpp"

#include "engine/text.hpp"

namespace kiroku {
namespace {

using Told = std::vector<Change>;

Phrase value_in_words(const Setting& setting, const SettingValue& value) {
    const auto offer = std::ranges::find(setting.offers, value, &Setting::Offer::value);
    if (offer != setting.offers.end()) return offer->label;
    if (const auto* number = std::get_if<double>(&value)) return verbatim(*number);
    if (const auto* whole = std::get_if<int>(&value)) return verbatim(*whole);
    const auto& text = std::get<std::string>(value);
    return text.empty() ? Phrase() : verbatim(text);
}

class Teller {
public:
    Teller(const Replaced& old, const Game& game) : old_(old), game_(game) {}

    Told operator()(const edit::InsertMove& insert) const {
        const int before = number_of(insert.number) - 1;
        return {{(before > 0 ? say::inserted_after : say::inserted_first)(title(insert.move.colour), place(insert.move),
                                                                          before)}};
    }

    Told operator()(const edit::RelocateMove& relocate) const {
        const int number = number_of(relocate.number);
        if (old_move().point == relocate.to) return {{say::confirmed(number)}};
        return {{say::move_numbered(number), verbatim(place(old_move())), verbatim(label(relocate.to, game_.record))}};
    }

    Told operator()(const edit::DeleteMove& erase) const {
        return {{say::deleted_move(number_of(erase.number), title(old_move().colour), place(old_move()))}};
    }

    Told operator()(const edit::SwapMoves& swap) const {
        return {{say::swapped(number_of(swap.first), number_of(swap.second))}};
    }

    Told operator()(const edit::ToggleDead& toggle) const {
        const Points dead = old_.decided.value_or(Verdict()).dead.value_or(game_.judged.dead.value_or(Points()));
        return {
            {(contains(dead, toggle.point) ? say::marked_alive : say::marked_dead)(label(toggle.point, game_.record))}};
    }

    Told operator()(const edit::SetPrisoners& prisoners) const {
        return {{say::set_prisoners(prisoners.taken.black, prisoners.taken.white)}};
    }

    Told operator()(const edit::Details& details) const {
        Told changes = old_.terms ? of_terms(*old_.terms, details.settings) : Told();
        if (details.end && old_.decided) {
            changes.push_back(
                {.what = say::result, .to = details.end->result ? in_words(*details.end->result) : say::by_the_count});
        }
        if (details.date && old_.date) changes.push_back({.what = say::date, .to = verbatim(*details.date)});
        if (old_.deleted) changes.push_back({*old_.deleted ? say::restored_game : say::deleted_game});
        return changes.empty() ? Told{{say::changed_details}} : changes;
    }

    Told operator()(const edit::Ruling& ruling) const {
        using enum edit::Ruling::Kind;
        switch (ruling.kind) {
            case time:
                return {{(ruling.amount < 0 ? say::took_time : say::gave_time)(std::abs(ruling.amount),
                                                                               title(ruling.colour))}};
            case pause: return {{say::paused_clock}};
            case restart: return {{say::started_clock}};
            case take_back: return {{ruling.amount > 0 ? say::took_back_move(ruling.amount) : say::took_back_stone}};
            case let_stand: return {{say::let_move_stand(ruling.amount)}};
            case put_away: return {{say::put_game_away}};
            case collected: break;
        }
        return {{say::collected_game}};
    }

    Told operator()(edit::AcceptCount /*accept*/) const { return {{say::accepted_count}}; }
    Told operator()(edit::Reopen /*reopen*/) const { return {{say::took_result_back}}; }
    Told operator()(edit::FollowBoard /*follow*/) const { return {{say::took_board}}; }
    Told operator()(edit::UndoEdit /*undo*/) const { return {{say::earlier_change}}; }
    Told operator()(edit::RedoEdit /*redo*/) const { return {{say::earlier_change}}; }

private:
    static Told of_terms(const Terms& before, const Settings& settings) {
        Terms after;
        try {
            after = changed(before, settings);
        } catch (const InputError&) {
            // An earlier release may have taken what this one would not.
            return {};
        }
        Told changes;
        for (const Setting& setting : all_settings()) {
            const SettingValue was = setting.get({before});
            const SettingValue is = setting.get({after});
            if (was == is) continue;
            const Phrase to = value_in_words(setting, is);
            changes.push_back({setting.label, value_in_words(setting, was), to.empty() ? say::left_blank : to});
        }
        return changes;
    }

    [[nodiscard]] Move old_move() const {
        return old_.plays && !old_.plays->removed.empty() ? old_.plays->removed.front().move : Move();
    }

    [[nodiscard]] Phrase::Argument place(Move move) const {
        if (!move.point) return say::pass_move;
        return label(*move.point, game_.record);
    }

    const Replaced& old_;
    const Game& game_;
};

}  // namespace

std::vector<Change> changes_in(const Amendment& amendment, const Game& game) {
    return std::visit(Teller(amendment.replaced, game), amendment.edit);
}

}  // namespace kiroku
