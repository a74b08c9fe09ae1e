#include "engine/tracking/revisions.hpp"

#include "engine/rules/handicap.hpp"
#include "engine/tracking/costs.hpp"

namespace kiroku {
namespace {

/// Past this many differences, only going back to an earlier position is tried.
constexpr std::size_t most_differences = 20;
constexpr int stones_tried_a_colour = 3;
constexpr int recent_moves = 8;

class Reviser {
public:
    Reviser(const Explanation& explanation, const Clues& clues)
        : line_(explanation.line), differences_(explanation.differences), clues_(clues) {}

    std::vector<Revision> all() && {
        take_back();
        if (differences_.strays.size() + differences_.missing.size() > most_differences) return std::move(revisions_);
        for (const Point point : earliest(differences_.strays)) add_stone(point);
        for (const Point point : differences_.missing) mend_missing(point);
        for (const Point point : earliest(differences_.captives)) replay_captive(point);
        reconsider();
        return std::move(revisions_);
    }

private:
    [[nodiscard]] Play play_at(Point point) const {
        const Clue& clue = clues_[point];
        return {.move = {clue.stone.value_or(Colour::black), point},
                .when = clue.since,
                .confidence = clue.confidence,
                .disputed = clue.standing == Standing::disowned};
    }

    [[nodiscard]] bool is_still_there(const Play& play) const {
        return play.move.point && clues_[*play.move.point].stone == play.move.colour;
    }

    /// Whether the stone has left since it was recorded. One that the players entered may never have been seen.
    [[nodiscard]] bool was_lifted(const Play& play) const {
        return play.move.point && !is_still_there(play) && clues_[*play.move.point].since.by > play.when.by;
    }

    /// Whether, after a reply or with older stones, the stone left its point just as one like it turned up close by.
    [[nodiscard]] bool was_knocked(const Play& play) const {
        const Point home = play.move.point.value_or(Point());
        const Window left = clues_[home].since;
        const auto was_jolted_too = [&](Point other) {
            return other != home && clues_[other].since.overlaps(left) &&
                   turned_up_near(other, line_.position().board()[other]);
        };
        return turned_up_near(home, play.move.colour) &&
               (stones_between(play.when, left) > 0 || std::ranges::any_of(differences_.missing, was_jolted_too));
    }

    [[nodiscard]] bool turned_up_near(Point home, Stone stone) const {
        return std::ranges::any_of(clues_.points(), [&](Point point) {
            return clues_[point].stone == stone && within_a_knock(home, point) &&
                   arrival(point).overlaps(clues_[home].since);
        });
    }

    /// Whether the stone left as an older one came back close by, which shows that it was that one.
    [[nodiscard]] bool went_home(const Play& play) const {
        const Point from = play.move.point.value_or(Point());
        return std::ranges::any_of(clues_.points(), [&](Point point) {
            return clues_[point].stone == play.move.colour && within_a_knock(from, point) &&
                   clues_[point].since.overlaps(clues_[from].since) && arrival(point).precedes(play.when);
        });
    }

    /// When the stone on a point first came. One that the line has may have been knocked and put back since.
    [[nodiscard]] Window arrival(Point point) const {
        if (line_.position().board()[point] != clues_[point].stone) return clues_[point].since;
        const auto index = line_.find(point);
        return index ? line_[*index].play.when : Window();
    }

    /// The first few of each colour. The others get their turn once these are placed.
    [[nodiscard]] Points earliest(Points points) const {
        std::ranges::stable_sort(points, {}, [&](Point point) { return clues_[point].since.by; });
        PerColour<int> taken;
        std::erase_if(points, [&](Point point) { return ++taken[play_at(point).move.colour] > stones_tried_a_colour; });
        return points;
    }

    /// At the end, wherever the camera could have missed it, and wherever a move seems to be lacking.
    void insert(const Play& play, double cost) {
        revisions_.push_back({line_.followed_by(play), cost});
        for (int i = line_.size() - 1, tried = 0; i >= 0 && tried < recent_moves; --i) {
            const Line::Step& next = line_[i];
            if (next.play.vouched && !next.play.move.point) break;
            const bool could_precede = !next.play.when.precedes(play.when) && i >= line_.size() - recent_moves / 2;
            const bool lacks_move =
                next.breach || (next.repeat != Line::Repeat::none && next.play.move.colour != play.move.colour);
            if (next.play.vouched || !(could_precede || lacks_move)) continue;
            revisions_.push_back({line_.spliced(i, 0, {play}), cost});
            ++tried;
        }
    }

    void add_stone(Point point) {
        const Clue& clue = clues_[point];
        const bool revealed = clue.since.after == long_ago;
        if (clue.standing == Standing::seen && !clue.touched) add_handicap_stone(point);
        insert(play_at(point),
               clue.standing == Standing::disowned ? cost::disowned : (revealed ? cost::revealed_as_move : 0));
        if (revealed || !line_.setup().stones(Colour::white).empty()) {
            revisions_.push_back(
                {line_.with_setup(point, clue.stone), revealed ? cost::revealed_as_setup : cost::overlooked_in_setup});
        }
    }

    /// A black stone that turns up by itself on a star point, early in a handicap game, was lost from sight till now.
    void add_handicap_stone(Point point) {
        const bool is_early = line_.size() >= 2 && line_.size() <= 2 * recent_moves;
        if (!is_early || line_[1].repeat != Line::Repeat::handicap || clues_[point].stone != Colour::black) return;
        if (!is_handicap_point(point, clues_.size())) return;
        Play play = play_at(point);
        play.when = line_[0].play.when;
        revisions_.push_back({line_.spliced(0, 0, {play}), cost::handicap_seen_late});
    }

    /// A captive may have been lifted and its point played again, between two looks.
    void replay_captive(Point point) {
        Play play = play_at(point);
        play.when = {line_[line_.find_capture(point).value_or(0)].play.when.by, clues_[point].last_seen};
        if (play.when.after < play.when.by) insert(play, cost::replayed_unseen);
    }

    /// The stone was never there, or belongs where a stray one is.
    void mend_missing(Point point) {
        const auto index = line_.find(point);
        const Clue& clue = clues_[point];
        if (!index) {
            const bool fleeting = line_.size() == 0 || clue.since.after < line_[0].play.when.by;
            if (fleeting || age_in_moves(clue) >= recent_moves / 2) {
                revisions_.push_back({line_.with_setup(point, clue.stone), cost::phantom});
            }
            return;
        }
        const Play& play = line_[*index].play;
        if (!was_lifted(play)) return;

        for (const Point stray : differences_.strays) {
            const Move move = play_at(stray).move;
            const bool is_its_stone = move.colour == play.move.colour && within_a_knock(point, stray) &&
                                      !clues_[stray].since.precedes(play.when);
            if (stray != point && !is_its_stone) continue;

            revisions_.push_back(
                {line_.spliced(*index, 1,
                               {{move, play.when, clues_[stray].confidence, false, stray != point, false, play.id}}),
                 std::max(cost::rewrite + cost::left_so_each_move * age_in_moves(clue), cost::phantom)});
        }
        const int replies = stones_between(play.when, clue.since);
        // A stone that a hand took, after it had stood for a while, was real until the players carry on without it.
        const bool was_taken = clue.touched && replies >= 2 && !went_home(play);
        if (was_knocked(play) || (was_taken && age_in_moves(clue) < 2)) return;
        const double if_unreal = std::min(cost::phantom + cost::phantom_each_move * replies, cost::rewrite);
        revisions_.push_back({line_.spliced(*index, 1), was_taken ? cost::taken_for_good : if_unreal});
    }

    [[nodiscard]] int stones_between(Window first, Window last) const {
        return static_cast<int>(std::ranges::count_if(clues_.points(), [&](Point point) {
            return clues_[point].stone && first.precedes(clues_[point].since) && first.precedes(arrival(point)) &&
                   arrival(point).precedes(last);
        }));
    }

    [[nodiscard]] int age_in_moves(const Clue& clue) const {
        int moves = 0;
        while (moves < line_.size() && clue.since.precedes(line_[line_.size() - 1 - moves].play.when)) ++moves;
        return moves;
    }

    /// Cuts the line at each lifted stone, as long as nearly all the later ones have gone too.
    void take_back() {
        constexpr int most_left = 2;
        constexpr int shallow = 3;
        double sum = 0;
        for (int i = line_.size() - 1, left = 0, gone = 0; i >= 0 && left <= most_left + gone / 8; --i) {
            const Play& play = line_[i].play;
            const bool stands = play.move.point && line_.position().board()[*play.move.point] == play.move.colour &&
                                line_.find(*play.move.point) == i;
            if (stands && is_still_there(play)) {
                ++left;
                sum += cost::second_thoughts;
                continue;
            }
            sum += ++gone <= shallow ? cost::take_back : cost::take_back_deep;
            if (stands && was_lifted(play) && !was_knocked(play)) revisions_.push_back({line_.first(i), sum});
        }
    }

    /// Frees the newest stone, and those around a recent irregularity, for another role.
    void reconsider() {
        for (int i = std::max(line_.size() - recent_moves, 0); i < line_.size(); ++i) {
            const bool suspect = i == line_.size() - 1 || line_[i].is_irregular() || line_[i + 1].is_irregular();
            const Play& play = line_[i].play;
            if (suspect && !play.vouched && is_still_there(play) &&
                clues_[play.move.point.value_or(Point())].since == play.when) {
                revisions_.push_back({line_.spliced(i, 1), cost::second_thoughts});
            }
        }
    }

    const Line& line_;
    const Differences& differences_;
    const Clues& clues_;
    std::vector<Revision> revisions_;
};

}  // namespace

std::vector<Revision> revisions_of(const Explanation& explanation, const Clues& clues) {
    return Reviser(explanation, clues).all();
}

}  // namespace kiroku
