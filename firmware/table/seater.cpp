#include "firmware/table/seater.hpp"

namespace kiroku {
namespace {

bool is_over(const TableView& view) {
    return view.record.result || view.is_cleared;
}

/// What a seating changes in a game that has these terms. One without an id leaves it with no players.
Settings changes_for(const Seating& seating, const Terms& terms) {
    if (!seating.id.empty()) return seating.terms;
    Settings nobody{{"handicap", 0}};
    for (const char* key : {"black", "white", "black_rank", "white_rank", "round"}) nobody[key] = std::string();
    if (terms.handicap > 0) nobody["komi"] = terms.rules.even_komi;
    return nobody;
}

}  // namespace

void Seater::follow(const TableView& view) {
    if (!promise_.seating.id.empty() && promise_.after != recorder_.game()) {
        // The players may have gone back to an earlier game instead.
        if (promise_.after < recorder_.game()) recorder_.set_pairing((seated_ = promise_.seating).id);
        promise_ = {};
    }
    if (!offer_) return;
    const Seating seating = due(*offer_, view);
    if (is_over(view)) return promise(seating, view);
    if (is_blank(view.record)) seat(seating, view);
}

Seating Seater::due(const Seating& offer, const TableView& view) {
    if (offer.id.empty() || (recorder_.pairing() == offer.id && !is_blank(view.record))) return {};
    if (const std::pair search(recorder_.game(), offer.id); std::exchange(looked_for_, search) != search) {
        was_played_ = recorder_.has_filed(offer.id);
    }
    return was_played_ ? Seating() : offer;
}

void Seater::seat(const Seating& seating, const TableView& view) {
    if (recorder_.pairing() == seating.id && (seating.id.empty() || seated_ == seating)) return;
    if (!obey_(changes_for(seating, view.record.terms))) return;
    recorder_.set_pairing(seating.id);
    seated_ = seating;
}

/// The last players may still be going over their game, so it stays until the board is cleared and its result known.
void Seater::promise(const Seating& seating, const TableView& view) {
    if (promise_.seating != seating) {
        if (obey_(command::NextGame{changes_for(seating, view.next)})) promise_ = {recorder_.game(), seating};
    } else if (!seating.id.empty() && view.is_cleared && view.record.result.value_or(Result()) != Result()) {
        obey_(command::NewGame{});
    }
}

bool Seater::has_paired(const TableView& view) const {
    return is_over(view) ? !promise_.seating.id.empty() : is_blank(view.record) && !recorder_.pairing().empty();
}

SeatStatus Seater::status(const TableView& view) const {
    const std::string& current = recorder_.pairing();
    // After a restart, a pairing that was taken before it may have to be taken back.
    if (!offer_) return {is_blank(view.record) ? current : "", current};
    return {offer_->id, current};
}

}  // namespace kiroku
