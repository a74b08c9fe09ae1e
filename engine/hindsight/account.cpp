#include "engine/hindsight/account.hpp"

#include "engine/hindsight/weights.hpp"
#include "engine/tracking/cost_model.hpp"
#include "engine/tracking/heuristics.hpp"

namespace kiroku {
namespace {

/// Players mend the board within so many moves, if they ever do.
constexpr int a_while = 4;

}  // namespace

Account::Account(Line settled, Seconds since, const Backdrop& backdrop, const Stays& stays)
    : stays_(&stays),
      line_(std::move(settled)),
      settled_(line_.size()),
      stones_(sets_of(line_.position().board())),
      paid_for_(backdrop.contradicts(stones_)),
      used_(stays.all().size()),
      squared_at_(since) {}

bool Account::is_far_ahead_of(const Account& other) const {
    return stays_->arrivals(other.clock_, clock_) > 2 * a_while;
}

bool Account::may_play(const Candidate& candidate) const {
    const Play& play = candidate.play;
    if (used_[candidate.stay] || line_.position().board()[play.move.point.value_or(Point())]) return false;
    return play.when.by > clock_ ||
           (stays_->arrivals(play.when.by, clock_) < a_while && stays_->all()[candidate.stay].left.after > clock_);
}

int Account::surprises(const Candidate& candidate) const {
    return (candidate.backdrop.contradicts(stones_) - paid_for_).count();
}

Points Account::captives(Colour colour, const Backdrop& backdrop) const {
    const Board& board = line_.position().board();
    Points points = (paid_for_ & backdrop.surely[colour]).on(board);
    std::erase_if(points, [&](Point point) { return board[point] || !line_.find_capture(point); });
    return points;
}

void Account::append(const Play& play) {
    line_ = line_.followed_by(play);
    cost_ += cost_of_conduct(line_, line_.size() - 1);
    if (!play.move.point) return;
    stones_[play.move.colour].set(*play.move.point);
    const Captures& captures = line_.position().last_captures();
    for (const Points* gone : {&captures.taken, &captures.lost}) {
        for (const Point point : *gone) {
            for (const Colour colour : both_colours) stones_[colour].set(point, false);
            paid_for_.set(point);
        }
    }
}

void Account::assume(const Play& play, double cost) {
    append(play);
    cost_ += cost;
    passes_ += play.move.point ? 0 : 1;
}

void Account::play(const Candidate& candidate) {
    const Window when = candidate.play.when;
    if (when.by <= clock_) {
        cost_ += clock_is_plain_ ? weight::plain_and_late : weight::faint_and_late;
        doubts_.push_back({line_.size(), true});
    } else if (line_.size() > 0 && when.by < line_[line_.size() - 1].play.when.by) {
        cost_ += cost::seen_later;
    }
    if (when.by <= clock_ || when.after > clock_) {
        clock_ = when.after;
        clock_is_plain_ = candidate.is_plain;
    }
    if (lacks_captive_of(candidate)) cost_ += weight::left_as_if_captured;
    used_[candidate.stay] = true;
    append(candidate.play);
    cost_ += candidate.cost;
    const Board& board = line_.position().board();
    const auto is_recorded = [&](Point point) { return board[point] == candidate.play.move.colour; };
    if (std::ranges::any_of(candidate.left_with, is_recorded)) cost_ += weight::pushed;
    square_with(candidate);
}

bool Account::lacks_captive_of(const Candidate& candidate) const {
    const Position& position = line_.position();
    const Move move = candidate.play.move;
    return std::ranges::any_of(candidate.displaced, [&](const Stay* stay) {
        const auto capture = line_.find_capture(stay->point);
        if (position.board()[stay->point] || (capture && line_[*capture].play.when.by >= stay->came.by)) return false;
        return !position.after({Move{stay->colour, stay->point}, move}).board()[stay->point];
    });
}

void Account::square_with(const Candidate& candidate) {
    const Backdrop& backdrop = candidate.backdrop;
    // What was paid for one stone does not cover the next on its point.
    for (const Stay& stay : stays_->begun(squared_at_, candidate.play.when.after)) {
        if (stay.is_firm() && !used_[&stay - stays_->all().data()]) paid_for_.set(stay.point, false);
    }
    squared_at_ = std::max(squared_at_, candidate.play.when.by);
    const PointSet fresh = backdrop.contradicts(stones_) - paid_for_;
    paid_for_ = (paid_for_ - backdrop.confirms(stones_, paid_for_)) | fresh;
    const Board board = line_.position().board();
    Points missing = fresh.on(board);
    Points strays;
    std::ranges::copy_if(missing, std::back_inserter(strays), [&](Point point) { return !board[point]; });
    std::erase_if(missing, [&](Point point) { return !board[point]; });

    const Seconds now = candidate.play.when.by;
    for (const Point point : missing) {
        if (!explain_as_knock(point, strays, now)) {
            charge_missing(point, now);
        } else if (backdrop.surely.black.has(point) || backdrop.surely.white.has(point)) {
            charge_stray(point, candidate);
        }
    }
    for (const Point point : strays) charge_stray(point, candidate);
}

/// A stone that the players leave where it was knocked to is moved in the record, as later play depends on it.
bool Account::explain_as_knock(Point from, Points& strays, Seconds now) {
    const Colour colour = line_.position().board()[from].value_or(Colour::black);
    const Window left = stays_->departure(from, colour, now);
    const auto found = std::ranges::find_if(strays, [&](Point point) {
        const Stay* stay = stays_->latest(point, colour, now);
        return within_a_knock(from, point) && stay != nullptr && stay->left.by > now && stay->came.overlaps(left);
    });
    if (found == strays.end()) return false;
    const Point to = *found;
    strays.erase(found);
    cost_ += weight::knocked;

    const std::vector<Stay>& at_home = stays_->on(from);
    const auto next =
        std::ranges::find_if(at_home, [&](const Stay& stay) { return stay.is_firm() && stay.came.by > left.by; });
    const bool returns =
        next != at_home.end() && next->colour == colour && next->came.overlaps(stays_->departure(to, colour, now));
    const auto index = line_.find(from);
    if (!index || *index < settled_ || line_.find(to) > index || returns) return true;
    Play play = line_[*index].play;
    play.move.point = to;
    play.moved = true;
    line_ = line_.spliced(*index, 1, {play});
    stones_ = sets_of(line_.position().board());
    return true;
}

void Account::charge_missing(Point point, Seconds now) {
    const Colour colour = line_.position().board()[point].value_or(Colour::black);
    const Stay* stay = stays_->latest(point, colour, now);
    const bool comes_back = std::ranges::any_of(stays_->on(point), [&](const Stay& later) {
        return later.colour == colour && later.came.by >= now && stays_->arrivals(now, later.came.after) < a_while;
    });
    if (comes_back) {
        cost_ += weight::missing_for_a_while;
        return;
    }
    cost_ += stay != nullptr && stay->is_brief ? weight::brief_stone_not_captured : weight::missing_for_good;
    // Either the stone was no move, or the move that captured it is lacking.
    if (const auto index = line_.find(point)) doubts_.push_back({*index, false});
    doubt_last();
}

void Account::charge_stray(Point point, const Candidate& candidate) {
    const Seconds now = candidate.play.when.by;
    const Colour colour = candidate.backdrop.surely.black.has(point) ? Colour::black : Colour::white;
    const Window left = stays_->departure(point, colour, now);
    // Few moves follow near the end, but a stone that stays as long as this one, or past the last, has been let stand.
    constexpr int moves_let_stand = 2;
    const bool stays_on = left.by > stays_->all()[candidate.stay].left.after ||
                          (left.after > now + brisk && stays_->arrivals(left.after, never) == 0);
    const int moves = std::max(stays_->arrivals(now, left.after), stays_on ? moves_let_stand : 0);
    cost_ += std::min(weight::stray + weight::stray_each_move * moves, weight::dearest_stray);
    if (moves > 0) doubt_last();
}

void Account::doubt(const Line& other) {
    const int shared = line_.shared_with(other);
    if (shared == line_.size() && shared == other.size()) return;
    if (line_.size() != other.size() || !lost_plays(line_, other).empty()) {
        return doubts_.push_back({std::min(shared, line_.size() - 1), false});
    }
    // The moves between a stone's two possible places are in no doubt.
    const std::vector<Play> theirs = other.plays(shared);
    for (int i = shared; i < line_.size(); ++i) {
        const auto same = std::ranges::find(theirs, line_[i].play.move, &Play::move);
        const bool follows_alike =
            i > shared && same != theirs.begin() && std::prev(same)->move == line_[i - 1].play.move;
        if (line_[i].play.move != other[i].play.move && !follows_alike) doubts_.push_back({i, true});
    }
}

Line Account::flagged() const {
    std::vector<Play> plays = line_.plays(settled_);
    for (const Doubt doubt : doubts_) {
        if (doubt.play < settled_) continue;
        Play& play = plays[doubt.play - settled_];
        (doubt.is_of_order ? play.guessed : play.disputed) = true;
    }
    return line_.first(settled_).spliced(settled_, 0, plays);
}

}  // namespace kiroku
