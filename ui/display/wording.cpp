#include "ui/display/wording.hpp"

#include <cmath>

#include <fmt/format.h>

#include "ui/display/lesson_wording.hpp"

namespace kiroku::ui {
namespace {

using Tone = Message::Tone;
using Kind = Prompt::Kind;

/// "D4  E4  F4", or the first few and how many more.
std::string places(const TableView& view) {
    constexpr std::size_t most = 5;
    const Points& points = view.prompt.points;
    std::vector<std::string> labels;
    for (std::size_t i = 0; i < std::min(points.size(), most); ++i) {
        labels.push_back(label(points[i], view.record));
    }
    if (points.size() > most) labels.push_back(fmt::format("+{}", points.size() - most));
    return fmt::to_string(fmt::join(labels, "  "));
}

int count_of(const Points& points) {
    return static_cast<int>(points.size());
}

bool explains(const TableView& view) {
    return view.preferences.mode == Mode::teaching || (view.lesson && !view.lesson->id.empty());
}

Message illegal(const TableView& view) {
    const auto alarm = [&](MessageId rule, const Phrase& mend, const Phrase& why) {
        return Message{Tone::alarm, rule(places(view)), explains(view) ? why : mend};
    };
    switch (view.prompt.reason.value_or(Violation::occupied)) {
        case Violation::ko: return alarm(say::ko_lift, say::ko_mend, say::ko_why);
        case Violation::superko: return alarm(say::superko_lift, say::superko_mend, say::superko_why);
        case Violation::suicide: return alarm(say::suicide_lift, say::suicide_mend, say::suicide_why);
        case Violation::occupied: return alarm(say::occupied_lift, say::occupied_mend, say::occupied_why);
        case Violation::turn: break;
    }
    return alarm(say::out_of_turn, say::turn_mend(title(view.turn)), say::turn_why(title(view.turn)));
}

Message restore(const TableView& view) {
    const Points& points = view.prompt.points;
    const auto lacking = std::ranges::count_if(points, [&](Point point) { return view.board[point].has_value(); });
    const bool is_one = points.size() == 1;
    if (lacking == 0) {
        return {Tone::request, is_one ? say::lift_stone_at(places(view)) : say::lift_stones(points.size()),
                say::not_part_of_game};
    }
    if (is_one) return {Tone::request, say::put_back_stone_at(places(view)), say::not_captured};
    if (lacking == std::ssize(points)) {
        return {Tone::request, say::put_back_stones(points.size()), verbatim(places(view))};
    }
    if (points.size() > 2) return {Tone::request, say::put_all_back, say::match_the_picture};
    const bool first_is_home = view.board[points[0]].has_value();
    const auto place = [&](bool first) { return label(points[first ? 0 : 1], view.record); };
    return {Tone::request, say::move_back(place(!first_is_home), place(first_is_home)), say::stones_stay};
}

Message remove(const TableView& view) {
    constexpr PerColour<MessageId> of_one_colour{say::take_off_black, say::take_off_white};
    const Prompt& prompt = view.prompt;
    const MessageId take_off = prompt.colour ? of_one_colour[*prompt.colour] : say::take_off;
    return {Tone::request, take_off(count_of(prompt.points)),
            explains(view) ? say::capture_why : verbatim(places(view))};
}

/// The cause is kept in English, as the log and the API have it.
Phrase programs_fault(const std::string& cause) {
    for (const MessageId known : {say::program_is_late, say::program_has_stopped, say::no_program}) {
        if (known.english == cause) return known;
    }
    return verbatim(cause);
}

std::optional<Message> prompted(const TableView& view, Role role) {
    const auto advice = [](const Phrase& headline, const Phrase& detail) {
        return Message{Tone::advice, headline, detail};
    };
    const MessageId after_flag = role == Role::player ? say::flag_in_tournament : say::flag_choices;
    switch (view.prompt.kind) {
        case Kind::illegal: return illegal(view);
        case Kind::restore: return restore(view);
        case Kind::remove: return remove(view);
        case Kind::camera: return camera_message(view.prompt.obstacle.value_or(Obstacle::no_board));
        case Kind::straighten: return advice(say::straighten(places(view)), say::between_points);
        case Kind::neutral: return advice(say::missed_a_turn(title(view.turn)), say::neutral_points_score);
        case Kind::cycle: return advice(say::position_repeats, say::someone_must_give_way);
        case Kind::open_border: return advice(say::border_open, say::play_on_at(places(view)));
        case Kind::false_eyes: return advice(say::false_eyes, say::still_to_fill(places(view)));
        case Kind::dead_stones: return advice(say::dead_count_as_alive, say::capture_them);
        case Kind::who_won: return advice(say::who_won, say::game_is_saved);
        case Kind::flag:
            return Message{Tone::alarm, say::out_of_time(title(view.prompt.colour.value_or(view.turn))),
                           view.prompt.obstacle ? say::silent_phone : after_flag};
        case Kind::place: return advice(say::program_plays(title(view.turn), places(view)), say::put_its_stone);
        case Kind::program: return Message{Tone::alarm, say::program_failed, programs_fault(view.prompt.cause)};
        case Kind::none: break;
    }
    return std::nullopt;
}

Phrase komi_explained(const Terms& terms) {
    return komi(terms) == 0.5 ? say::half_point_why : say::komi_of(komi(terms));
}

Message colours_chosen(const Terms& terms, const Pairing& pairing) {
    Phrase who = pairing.first_takes_black ? say::black_is_who_drew : say::black_is_the_other;
    if (!pairing.by_lot) who = say::black_is_ranked(terms.ranks.black);
    if (!terms.names.black.empty()) who = say::black_is(terms.names.black);
    if (pairing.by_lot) return {Tone::advice, who, say::drawn_by_lot};
    return {Tone::advice, who, terms.handicap == 1 ? komi_explained(terms) : say::black_places(terms.handicap)};
}

Message starting(const TableView& view) {
    const Terms& terms = view.record.terms;
    if (view.is_paired && view.board.stone_count() == 0) {
        return {Tone::advice, say::black_is(terms.names.black), say::white_in_round(terms.names.white, terms.round)};
    }
    if (view.pairing && view.pairing->handicap == terms.handicap && view.board.stone_count() == 0) {
        return colours_chosen(terms, *view.pairing);
    }
    if (const int left = terms.handicap - view.board.stone_count(); terms.handicap >= 2 && left > 0) {
        return {Tone::advice, say::black_places(left),
                terms.rules.free_handicap ? say::place_anywhere : say::place_on_numbers};
    }
    if (view.has_leftovers) return {Tone::advice, say::clear_the_board, say::stones_are_left};
    if (view.board.stone_count() > 0 && terms.handicap < 2) return {Tone::calm, say::ready, say::either_may_play};
    return {Tone::calm, say::starts(title(view.turn)), terms.handicap == 1 ? komi_explained(terms) : say::just_play};
}

Phrase atari(const TableView& view) {
    PerColour<int> stones;
    for (const Point point : view.hints.in_atari) ++stones[view.board[point].value_or(Colour::black)];
    if (stones.black == 0) return say::white_in_atari(stones.white);
    return stones.white == 0 ? say::black_in_atari(stones.black) : say::both_in_atari(stones.black, stones.white);
}

Message playing(const TableView& view) {
    if (view.reviewing) return {Tone::calm, say::reviewing, say::kept_as_played};
    if (view.clock && view.clock->paused) return {Tone::advice, say::clock_paused, say::still_recorded};
    const bool passed = !view.record.entries.empty() && !view.record.entries.back().move.point;
    Phrase detail = passed ? say::passed(title(opponent(view.turn))) : Phrase();
    if (!view.hints.in_atari.empty()) detail = atari(view);
    return {Tone::calm, say::to_play(title(view.turn)), detail};
}

/// The game goes on without what the camera cannot see, so this takes only a second line that has nothing to say.
Message with_camera_advice(Message message, const OutOfView& part) {
    const bool has_room =
        message.detail.empty() || message.detail == say::just_play || message.detail == say::either_may_play;
    if (part.points.empty() || !has_room) return message;
    return {Tone::advice, message.headline, camera_advice(part)};
}

}  // namespace

Phrase camera_advice(const OutOfView& part) {
    const auto has = [&](Edge edge) { return part.edges.contains(edge); };
    const auto way = [&](Edge back, Edge forth) { return (has(forth) ? 2 : 1) - (has(back) ? 1 : 0); };
    const bool is_too_near = (has(Edge::left) && has(Edge::right)) || (has(Edge::top) && has(Edge::bottom));
    return say::cut_off_towards.at(is_too_near ? 4 : 3 * way(Edge::top, Edge::bottom) + way(Edge::left, Edge::right));
}

Message camera_message(Obstacle obstacle) {
    if (obstacle == Obstacle::cut_off) return {Tone::request, say::cut_off, say::show_corners};
    if (obstacle == Obstacle::too_dark) return {Tone::request, say::too_dark, say::add_light};
    if (obstacle == Obstacle::no_picture) return {Tone::alarm, say::no_picture, say::check_cable};
    if (obstacle == Obstacle::silent_phone) return {Tone::alarm, say::silent_phone, say::wake_phone};
    return {Tone::request, say::no_board, say::point_camera};
}

PerColour<std::string> clock_faces(const TableView& view, Seconds now) {
    PerColour<std::string> faces;
    if (!view.clock) return faces;
    for (const Colour colour : both_colours) {
        const TimeLeft left = view.clock->read(colour, now);
        const auto seconds = static_cast<int>(std::ceil(left.time.count()));
        const int minutes = seconds / 60;
        faces[colour] = minutes < 60 ? fmt::format("{}:{:02}", minutes, seconds % 60)
                                     : fmt::format("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60);
        if (left.count == 0 || left.has_run_out()) continue;
        faces[colour] +=
            fmt::format(" {}{}", view.clock->control.kind == TimeControl::Kind::byo_yomi ? "×" : "/", left.count);
    }
    return faces;
}

Phrase capture_game(const Terms& terms) {
    if (!terms.first_capture) return {};
    return terms.captures_to_win == 1 ? say::first_capture : say::capture_so_many(terms.captures_to_win);
}

Phrase::Argument player_name(const Terms& terms, Colour colour) {
    if (terms.names[colour].empty()) return title(colour);
    return terms.names[colour];
}

Message message_for(const TableView& view, Role role) {
    if (view.lesson) return lesson_message(view, *view.lesson, prompted(view, role));
    if (auto message = prompted(view, role); message && !(view.oddity && view.phase == Phase::marking)) return *message;
    if (view.is_deleted) return {Tone::request, say::game_is_deleted, say::restore_on_phone};
    if (view.oddity) {
        const bool is_over = view.phase == Phase::marking;
        return {Tone::advice, is_over ? say::both_passed : say::to_play(title(view.turn)), in_words(*view.oddity)};
    }
    if (view.awaits_program) return {Tone::calm, say::is_thinking(player_name(view.record.terms, view.turn))};
    switch (view.phase) {
        case Phase::looking: return {Tone::calm, say::looking, say::point_camera};
        case Phase::starting: return with_camera_advice(starting(view), view.out_of_view);
        case Phase::playing: return with_camera_advice(playing(view), view.out_of_view);
        case Phase::marking:
            if (!view.record.terms.rules.removes_dead_stones || !view.count) {
                return {Tone::advice, say::both_passed, say::accept_or_play_on};
            }
            return {Tone::advice, say::agree_on_dead, view.unsure.empty() ? say::then_accept : say::check_ringed};
        case Phase::counting:
            return {Tone::advice, view.count ? in_words(view.count->result()) : say::counting, say::kept_as_played};
        case Phase::finished: break;
    }
    return {Tone::result, in_words(view.record.result.value_or(Result())),
            view.is_paired ? say::clear_for_round(view.next.round) : say::next_starts_itself};
}

}  // namespace kiroku::ui
