// The referee's answer to each command.

#include "engine/referee/referee.hpp"
#include "engine/rules/handicap.hpp"

namespace kiroku {

class Referee::Handler {
public:
    Handler(Referee& referee, Author author) : referee_(referee), author_(author) {}

    void operator()(command::Pass /*pass*/) { match().pass(referee_.now_); }
    void operator()(command::Resume resume) { match().resume(resume.asker, referee_.now_); }
    void operator()(command::AskAgain /*ask*/) { match().program().forget_answer(); }
    void operator()(const command::Mend& mend) { amend(mend.edit); }
    // Lessons are the sitting's.
    void operator()(const command::StartLesson& /*start*/) const { throw InputError(say::no_lesson); }
    void operator()(command::InLesson /*step*/) const { throw InputError(say::no_lesson); }

    void operator()(command::PauseClock pause) {
        const bool was_paused = match().timekeeper().clock().paused;
        match().timekeeper().set_paused(pause.paused);
        if (pause.paused != was_paused) note({pause.paused ? Ruled::pause : Ruled::restart});
    }

    void operator()(command::AdjustClock adjust) {
        match().timekeeper().adjust(adjust.colour, adjust.change, referee_.now_);
        const Seconds change = std::clamp(adjust.change, -longest_time, longest_time);
        note({Ruled::time, adjust.colour, static_cast<int>(std::lround(change.count()))});
    }

    void operator()(const Edit& edit) {
        require(!referee_.match_.is_closed(), say::game_is_filed);
        amend(edit);
    }

    void operator()(command::SetResult set) {
        require(!match().is_closed() || match().asked_who_won(), say::game_is_filed);
        amend(edit::Details{.end = End{set.result}});
    }

    void operator()(const Settings& settings) {
        if (referee_.match_.is_closed()) return (*this)(command::NextGame{settings});
        amend(edit::Details{with_program_seated(referee_.match_.terms(), settings, is_blank(referee_.game().record))});
    }

    void operator()(const command::NextGame& next) {
        prefer(next.settings);
        for (const auto& [key, value] : with_program_seated(referee_.view_.next, next.settings, true)) {
            if (setting_named(key).scope != Setting::Scope::table) referee_.handover_.for_next[key] = value;
        }
    }

    void operator()(command::Resign resign) {
        const std::optional<Result> result = match().game().record.result;
        const bool unknown = result == Result();
        require(!result || unknown || (match().is_closed() && resign.loser), say::game_is_over);
        require(resign.loser || !unknown, say::say_who_resigned);
        (*this)(command::SetResult{{Result::Kind::resignation, opponent(resign.loser.value_or(match().turn()))}});
    }

    void operator()(command::Accept /*accept*/) {
        if (match().end().offers_count(match().tracker(), match().game())) return amend(edit::AcceptCount{});
        require(!match().game().end() && is_void(match().line().position()), say::no_count);
        (*this)(command::SetResult{{Result::Kind::no_result}});
    }

    void operator()(command::Undo /*undo*/) {
        require(!match().is_closed() || match().undoes() == Undoes::end, say::board_is_cleared);
        if (match().undoes() == Undoes::correction) return amend(edit::UndoEdit{});
        // A first capture ends the game only for as long as that move stands.
        if (match().game().decided.end) return amend(edit::Reopen{});
        const int last = moves();
        match().take_back(witness());
        note({.kind = Ruled::take_back, .amount = moves() < last ? last : 0});
    }

    void operator()(const command::ProgramAnswer& said) {
        require(match().is_programs_turn(), say::not_programs_turn);
        RemotePlayer program = match().program();
        program.introduce(said.name);
        const Move* move = std::get_if<Move>(&said.answer);
        const auto* failure = std::get_if<command::ProgramAnswer::Failure>(&said.answer);
        if (failure != nullptr) program.fail(match().line(), failure->cause);
        if (move != nullptr && move->point) program.dictate(match().line(), *move);
        match().program() = program;
        if (move != nullptr && !move->point) (*this)(command::Pass{});
        if (move == nullptr && failure == nullptr) (*this)(command::Resign{});
    }

    void operator()(command::LetStand /*let_stand*/) {
        if (match().let_attempt_stand(referee_.now_)) return note({.kind = Ruled::let_stand, .amount = moves()});
        require(referee_.prompter_.prompt().kind == Prompt::Kind::restore, say::nothing_to_let_stand);
        require(match().take_board(witness(), author_), say::board_differs_too_much);
    }

    void operator()(command::TakeBoard /*take*/) {
        if (match().is_closed() || referee_.is_false_start() || !match().take_board(witness(), author_)) {
            start_from_board();
        }
    }

    void operator()(command::NewGame /*new_game*/) {
        if (is_blank(match().game().record)) return start_from_board();
        const Facts& facts = witness().facts();
        Marks marks(facts.size());
        marks.set(facts.where([](const Fact& fact) { return fact.stone.has_value(); }), Standing::overlooked, facts);
        if (!match().game().end()) note({Ruled::put_away});
        referee_.start({witness(), Board(facts.size()), marks}, false);
    }

    /// The sitting sees to the rest.
    void operator()(command::GoBack /*go_back*/) { amend(edit::Details{.deleted = true}); }

    void operator()(command::Pair /*pair*/) {
        require(is_blank(match().game().record), say::colours_come_first);
        const Terms terms = match().terms();
        const Pairing pairing = pair_players(parse_rank(terms.ranks.black), parse_rank(terms.ranks.white),
                                             match().line().setup().size(), referee_.dice_);
        Terms paired = terms;
        if (!pairing.first_takes_black) {
            std::swap(paired.names.black, paired.names.white);
            std::swap(paired.ranks.black, paired.ranks.white);
        }
        paired.handicap = pairing.handicap;
        paired.komi = pairing.by_lot ? referee_.house_.even_komi : std::nullopt;
        match().agree(paired, author_);
        referee_.pairing_ = pairing;
    }

private:
    using Ruled = edit::Ruling::Kind;

    [[nodiscard]] int moves() const { return static_cast<int>(referee_.game().record.entries.size()); }

    /// In a tournament, all that the director does is in the game's history.
    void note(const edit::Ruling& ruling) {
        if (author_ == Author::director) match().note(ruling, author_);
    }

    [[nodiscard]] const Witness& witness() const {
        if (!referee_.witness_) throw InputError(say::no_board_yet);
        return *referee_.witness_;
    }

    Match& match() {
        static_cast<void>(witness());
        return referee_.match_;
    }

    void amend(const Edit& edit) {
        const auto* details = std::get_if<edit::Details>(&edit);
        if (details == nullptr) {
            const Choices before{match().game().record.terms};
            match().amend(edit, author_, &witness(), referee_.now_);
            return carry_over(differences(before, {match().game().record.terms}));
        }

        require(referee_.witness_ || !details->end, say::no_board_yet);
        referee_.match_.amend(edit, author_, nullptr, referee_.now_);
        prefer(details->settings);
        carry_over(details->settings);
    }

    /// Takes those of the settings that are the table's own. Throws InputError if any of them is wrong.
    void prefer(const Settings& settings) {
        Preferences& preferences = referee_.house_.preferences;
        preferences = changed(Choices{{}, preferences}, settings).preferences;
    }

    /// After a restart the next game takes after the house, and after whatever people have changed since.
    void carry_over(const Settings& changes) {
        std::optional<Terms>& next = referee_.next_terms_;
        if (!next) return;
        const Terms& current = referee_.game().record.terms;
        Terms terms = changed(*next, changes);
        terms.handicap = current.handicap;
        if (changes.contains("komi")) terms.komi = current.komi;
        next = for_next_pair(terms, next->komi);
    }

    void start_from_board() {
        const bool was_no_game = is_blank(match().game().record) || referee_.is_false_start();
        if (!was_no_game && !match().game().end()) note({Ruled::put_away});
        referee_.start({witness(), witness().stones(), Marks(witness().facts().size())}, was_no_game);
    }

    Referee& referee_;
    Author author_;
};

void Referee::take(const Order& order) {
    require(!successor_, say::still_counting);
    const Game before = game();
    std::visit(Handler(*this, order.author), order.command);
    if (game() != before) uncleared_.reset();
    evidence_.reset();
    follow();
    publish();
}

}  // namespace kiroku
