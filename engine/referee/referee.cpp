#include "engine/referee/referee.hpp"

#include <utility>

#include "engine/rules/handicap.hpp"
#include "engine/settings/settings.hpp"

namespace kiroku {
namespace {

constexpr Seconds first_look{0.35};
constexpr Seconds second_thoughts_every{1};

/// A player leaning over the board is no reason to complain.
constexpr Seconds blind_for_too_long{5};

Points handicap_spots(const TableView& view) {
    const Terms& terms = view.record.terms;
    const int size = view.board.size();
    if (view.phase != Phase::starting || terms.rules.free_handicap || view.board.stone_count() >= terms.handicap) {
        return {};
    }
    Points spots = handicap_points(size, std::min(terms.handicap, largest_handicap));
    for (Point& spot : spots) spot = turned(spot, size, (4 - view.preferences.seat) % 4);
    return spots;
}

}  // namespace

Referee::Referee(Options options) : options_(std::move(options)), dice_(options_.seed), game_(options_.game) {
    if (options_.terms.handicap == 0) club_terms_.komi = options_.terms.komi;
    view_ = compose();
}

Referee::Referee(Options options, const Record& record, const Bookmark& bookmark) : Referee(std::move(options)) {
    const Match match(record, bookmark, options_.cadence);
    table_ = Watch{Witness(facts_of(bookmark, match.line()), options_.cadence), match};
    table_->match.tracker().mark(bookmark.overlooked, Standing::overlooked, table_->witness);
    table_->match.tracker().mark(bookmark.disowned, Standing::disowned, table_->witness);
    returning_ = keeps_own_terms_ = true;
    view_ = compose();
}

std::optional<Bookmark> Referee::bookmark() const {
    if (!table_ || table_->match.is_closed() || view_.phase == Phase::starting) return std::nullopt;
    return table_->match.bookmark(table_->witness, now_);
}

void Referee::see(const Sighting& sighting, Seconds now) {
    now_ = last_sighting_ = now;
    bool stale = std::exchange(obstacle_, std::nullopt).has_value();
    if (!table_ || returning_ || table_->witness.facts().size() != sighting.size()) {
        seat_players(sighting);
        return publish();
    }
    first_look_.reset();
    auto& [witness, match, uncleared] = *table_;
    const bool changed = witness.observe(sighting, now);
    if (changed || (now - followed_at_ >= second_thoughts_every && (uncleared || !match.is_at_rest()))) {
        follow(*table_);
        stale = true;
    }
    const Prompter before = match.prompter();
    match.pass_time(witness, now);
    stale = stale || (view_.prompt.kind == Prompt::Kind::none && fallen_flag(view_));
    if (stale || before.prompt() != match.prompter().prompt() || before.sounds() != match.prompter().sounds()) {
        publish();
    }
}

void Referee::see(Obstacle obstacle, Seconds now) {
    now_ = now;
    if ((table_ && now - last_sighting_ < blind_for_too_long) || obstacle_ == obstacle) return;
    obstacle_ = obstacle;
    publish();
}

/// Starts on the first board, or on one of another size. The stones already there are the set-up.
void Referee::seat_players(const Sighting& sighting) {
    if (!first_look_ || first_look_->facts().size() != sighting.size()) {
        first_look_.emplace(sighting.size(), options_.cadence);
        first_look_at_ = now_;
    }
    first_look_->observe(sighting, now_);
    if (options_.cadence == Cadence::video && now_ - first_look_at_ < first_look) return;
    if (std::exchange(returning_, false) && table_ && is_same_game(table_->witness.facts(), first_look_->facts())) {
        return follow(*table_);
    }
    if (table_) put_away(table_->match);

    table_ = Watch{*first_look_, Match(options_.terms, first_look_->stones(), options_.cadence)};
    first_look_.reset();
}

void Referee::follow(Watch& table) {
    auto& [witness, match, uncleared] = table;
    followed_at_ = now_;
    const Board seen = witness.stones();
    if (!match.is_closed() && match.is_cleared_from(seen)) {
        const Points left = witness.facts().where([&](const Fact& fact) { return fact.stone && fact.since.by < now_; });
        match.tracker().mark(left, Standing::overlooked, witness);
        if (match.is_worth_keeping()) {
            uncleared = match;
            match.close();
        } else {
            match = Match(match.terms(), Board(seen.size()), options_.cadence);
            match.tracker().mark(left, Standing::overlooked, witness);
        }
    }
    if (match.is_closed()) watch_cleared_board(table);
    match.follow(witness, now_);
}

/// The result stays on the display until the next game's first stone, or until the last game's stones are back.
void Referee::watch_cleared_board(Watch& table) {
    constexpr Seconds uncovering{1};
    const Clues facts = table.match.tracker().clues(table.witness);
    const Points stones = facts.where([](const Clue& fact) { return fact.stone && fact.counts(); });
    if (stones.empty()) return;

    const Board& last = table.match.line().position().board();
    const auto back = std::ranges::count_if(stones, [&](Point point) { return facts[point].stone == last[point]; });
    const bool are_old = table.uncleared && 10 * back >= 9 * std::ssize(stones);
    // Stones come back from under a cover in bunches, and a new game's first stone comes alone.
    const Seconds first =
        facts[std::ranges::min(stones, {}, [&](Point point) { return facts[point].since.by; })].since.by;
    const auto with_first =
        std::ranges::count_if(stones, [&](Point point) { return facts[point].since.by - first < uncovering; });
    const bool came_alone = with_first == 1 && now_ - first >= uncovering;
    if (are_old && 5 * back >= 4 * last.stone_count()) {
        table.match = *std::exchange(table.uncleared, std::nullopt);
    } else if (!are_old || came_alone) {
        next_game(table, Board(last.size()));
        table.match.tracker().mark(facts.where([](const Clue& clue) { return !clue.counts(); }), Standing::overlooked,
                                   table.witness);
    }
}

void Referee::next_game(Watch& table, const Board& setup) {
    put_away(table.match);
    table.match = Match(options_.terms, setup, options_.cadence);
    table.uncleared.reset();
}

/// Readies the terms for the next game, and keeps this one unless nothing was played.
void Referee::put_away(Match& match) {
    if (match.phase() == Phase::starting) {
        options_.terms = match.terms();
        return;
    }
    match.close();
    past_games_.push_back(compose());
    if (!std::exchange(keeps_own_terms_, false)) {
        options_.terms = for_next_pair(past_games_.back().record.terms, club_terms_.komi);
    }
    club_terms_ = options_.terms;
    lot_.reset();
    ++game_;
}

void Referee::leave() {
    if (!table_) return;
    const Phase phase = table_->match.phase();
    if (phase == Phase::counting || phase == Phase::marking) table_->match.close();
    publish();
}

std::vector<TableView> Referee::take_past_games() {
    return std::exchange(past_games_, {});
}

TableView Referee::compose() {
    const bool help = options_.preferences.mode != Mode::record_only;
    TableView view = table_ ? table_->match.view(help) : TableView{.record = {.terms = options_.terms}};
    view.game = game_;
    view.preferences = options_.preferences;
    view.first_drew_black = lot_;
    view.handicap_spots = handicap_spots(view);
    if (obstacle_) {
        view.prompt = {.kind = Prompt::Kind::camera, .obstacle = obstacle_};
        view.sound = help && view.phase == Phase::playing;
    } else if (const auto colour = fallen_flag(view); colour && view.prompt.kind == Prompt::Kind::none) {
        view.prompt = {.kind = Prompt::Kind::flag, .colour = colour};
    }
    teacher_.annotate(view);
    return view;
}

/// A flag is pointed out until its player has made two more moves: by then the players have chosen to play on.
std::optional<Colour> Referee::fallen_flag(const TableView& view) const {
    // A move that was made just in time takes a moment to be seen.
    constexpr Seconds recognition{1};
    if (!view.clock || view.phase != Phase::playing) return std::nullopt;
    for (const Colour colour : both_colours) {
        const auto late_moves = std::ranges::count_if(view.record.entries, [&](const Entry& entry) {
            return entry.move.colour == colour && entry.time_left && entry.time_left->has_run_out();
        });
        if (late_moves < 2 && view.clock->read(colour, now_ - recognition).has_run_out()) return colour;
    }
    return std::nullopt;
}

void Referee::publish() {
    if (table_) table_->match.keep_time(table_->witness, obstacle_ || returning_, obstacle_ ? last_sighting_ : now_);
    TableView view = compose();
    if (view == view_) return;
    view_ = std::move(view);
    ++revision_;
}

}  // namespace kiroku
