// The referee's answer to each command.

#include "engine/errors.hpp"
#include "engine/referee/corrections.hpp"
#include "engine/referee/referee.hpp"
#include "engine/rules/handicap.hpp"
#include "engine/settings/settings.hpp"

namespace kiroku {

class Referee::Handler {
public:
    explicit Handler(Referee& referee) : referee_(referee) {}

    void operator()(command::Pass /*pass*/) { match().pass(referee_.now_); }
    void operator()(command::Resign resign) { match().resign(resign.loser); }
    void operator()(command::Undo /*undo*/) { match().undo(table().witness); }
    void operator()(command::ToggleDead toggle) { match().toggle_dead(toggle.point); }
    void operator()(command::Accept /*accept*/) { match().accept(); }
    void operator()(command::Resume resume) { match().resume(resume.asker, referee_.now_); }
    void operator()(command::SetPrisoners prisoners) { match().set_prisoners(prisoners.taken); }
    void operator()(command::SetResult result) { match().set_result(result.result); }
    void operator()(command::PauseClock pause) { match().timekeeper().set_paused(pause.paused); }
    void operator()(const command::ProgramAnswer& answer) { match().hear(answer, referee_.now_); }
    void operator()(command::AskAgain /*ask*/) { match().ask_again(); }

    void operator()(command::AdjustClock adjust) {
        match().timekeeper().adjust(adjust.colour, adjust.change, referee_.now_);
    }

    /// Inserting, relocating, deleting and swapping moves.
    template <typename Correction>
    void operator()(const Correction& correction) {
        match().overrule(corrected(match().line(), match().terms(), correction, referee_.now_), table().witness);
    }

    void operator()(command::LetStand /*let_stand*/) {
        if (match().let_attempt_stand()) return;
        if (match().prompter().prompt().kind != Prompt::Kind::restore) {
            throw InputError("there is nothing to let stand");
        }
        (*this)(command::TakeBoard{});
    }

    void operator()(command::TakeBoard /*take*/) {
        if (!match().take_board(table().witness)) start_from_board();
    }

    void operator()(command::NewGame /*new_game*/) {
        if (match().phase() == Phase::starting) return start_from_board();
        Witness& witness = table().witness;
        referee_.next_game(table(), Board(witness.facts().size()));
        match().tracker().mark(witness.facts().where([](const Fact& fact) { return fact.stone.has_value(); }),
                               Standing::overlooked, witness);
    }

    void operator()(command::Pair /*pair*/) {
        if (match().phase() != Phase::starting) throw InputError("colours are chosen before the first move");
        Terms terms = match().terms();
        const Pairing pairing = pair_players(parse_rank(terms.ranks.black), parse_rank(terms.ranks.white),
                                             match().line().setup().size(), terms.rules, referee_.dice_);
        if (!pairing.first_takes_black) {
            std::swap(terms.names.black, terms.names.white);
            std::swap(terms.ranks.black, terms.ranks.white);
        }
        terms.handicap = pairing.handicap;
        terms.komi = pairing.by_lot ? referee_.club_terms_.komi : std::nullopt;
        match().set_terms(terms);
        referee_.lot_ = pairing.by_lot ? std::optional(pairing.first_takes_black) : std::nullopt;
    }

    void operator()(const Settings& settings) {
        Options& options = referee_.options_;
        const auto [terms, preferences] =
            changed(Choices{referee_.table_ ? match().terms() : options.terms, options.preferences}, settings);
        options.preferences = preferences;
        options.terms =
            referee_.keeps_own_terms_ ? for_next_pair(changed(options.terms, settings), options.terms.komi) : terms;
        if (referee_.table_) match().set_terms(terms);
    }

private:
    Watch& table() {
        if (!referee_.table_) throw InputError("no board is in view yet");
        return *referee_.table_;
    }

    Match& match() { return table().match; }

    void start_from_board() {
        Witness& witness = table().witness;

        if (match().is_worth_keeping()) return referee_.next_game(table(), witness.stones());
        match() = Match(match().terms(), witness.stones(), referee_.options_.cadence);
    }

    Referee& referee_;
};

void Referee::obey(const Command& command) {
    std::visit(Handler(*this), command);
    if (table_) {
        table_->uncleared.reset();
        follow(*table_);
        table_->match.pass_time(table_->witness, now_);
    }
    publish();
}

}  // namespace kiroku
