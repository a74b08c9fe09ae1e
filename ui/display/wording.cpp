#include "ui/display/wording.hpp"

#include <cmath>

#include "engine/text.hpp"

namespace kiroku::ui {
namespace {

using Tone = Message::Tone;
using Kind = Prompt::Kind;

std::string side(Colour colour) {
    return std::string(name(colour));
}

/// "D4 E4 F4", or the first few and how many more.
std::string places(const TableView& view) {
    constexpr std::size_t most = 5;
    const Points& points = view.prompt.points;
    std::string text;
    for (std::size_t i = 0; i < std::min(points.size(), most); ++i) {
        text += (i > 0 ? "  " : "") + label(points[i], view.board.size());
    }
    return points.size() > most ? text + " and " + std::to_string(points.size() - most) + " more" : text;
}

Message illegal(const TableView& view) {
    const bool teaching = view.preferences.mode == Mode::teaching;
    const std::string lift = "lift " + places(view);
    const auto say = [&](const std::string& rule, const std::string& mend, const char* why) {
        return Message{Tone::alarm, rule + ": " + lift, teaching ? why : mend};
    };
    switch (view.prompt.reason.value_or(Violation::occupied)) {
        case Violation::ko: return say("Ko", "Play elsewhere first", "Retaking at once could go on for ever");
        case Violation::superko:
            return say("Superko", "This position has stood before", "No move may bring back an earlier position");
        case Violation::suicide:
            return say("Suicide", "That stone has no liberty", "A stone needs a liberty, unless it captures");
        case Violation::occupied: return say("Occupied", "That point is taken", "A stone goes on an empty point");
        case Violation::turn: break;
    }
    const std::string ask = "Did " + side(view.turn) + " pass?";
    return {Tone::alarm, "Out of turn: " + places(view),
            teaching ? "Players take turns. " + ask : ask + " Then just play on"};
}

Message restore(const TableView& view) {
    const Points& points = view.prompt.points;
    const auto lacking = std::ranges::count_if(points, [&](Point point) { return view.board[point].has_value(); });
    const std::string stones = points.size() == 1 ? places(view) : counted(points.size(), "stone");
    if (lacking == 0) return {Tone::request, "Lift " + stones, "Not part of the game"};
    if (lacking == std::ssize(points)) {
        return {Tone::request, "Put back " + stones, points.size() == 1 ? "It has not been captured" : places(view)};
    }
    if (points.size() > 2) return {Tone::request, "Put the stones back", "Make the board match the picture"};
    const bool first_is_home = view.board[points[0]].has_value();
    const auto place = [&](bool first) { return label(points[first ? 0 : 1], view.board.size()); };
    return {Tone::request, "Move " + place(!first_is_home) + " back to " + place(first_is_home),
            "A stone stays where it was played"};
}

Message remove(const TableView& view) {
    const Prompt& prompt = view.prompt;
    const std::string noun = prompt.colour ? lower_case(name(*prompt.colour)) + " stone" : "stone";
    const bool teaching = view.preferences.mode == Mode::teaching;
    return {Tone::request, "Take off " + counted(prompt.points.size(), noun),
            teaching ? "Stones with no liberty left are captured" : places(view)};
}

std::optional<Message> prompted(const TableView& view) {
    switch (view.prompt.kind) {
        case Kind::illegal: return illegal(view);
        case Kind::restore: return restore(view);
        case Kind::remove: return remove(view);
        case Kind::camera: return camera_message(view.prompt.obstacle.value_or(Obstacle::no_board));
        case Kind::straighten: return Message{Tone::advice, "Straighten " + places(view), "It lies between two points"};
        case Kind::neutral:
            return Message{Tone::advice, side(view.turn) + " missed a turn", "Neutral points score under these rules"};
        case Kind::cycle: return Message{Tone::advice, "The position repeats", "No result, unless someone gives way"};
        case Kind::open_border: return Message{Tone::advice, "A border is still open", "Play on at " + places(view)};
        case Kind::false_eyes:
            return Message{Tone::advice, "False eyes do not count", "Still to fill: " + places(view)};
        case Kind::dead_stones: return Message{Tone::advice, "Dead stones count as alive", "Play on to capture them"};
        case Kind::who_won: return Message{Tone::advice, "Who won?", "The game is saved"};
        case Kind::flag:
            return Message{Tone::alarm, side(view.prompt.colour.value_or(view.turn)) + " is out of time",
                           "End the game, add time, or play on"};
        case Kind::place:
            return Message{Tone::advice, side(view.turn) + " plays " + places(view), "Put its stone on the board"};
        case Kind::program: return Message{Tone::alarm, "The program gave no move", view.prompt.cause};
        case Kind::none: break;
    }
    return std::nullopt;
}

Message starting(const TableView& view) {
    const Terms& terms = view.record.terms;
    if (const int left = terms.handicap - view.board.stone_count(); terms.handicap >= 2 && left > 0) {
        return {Tone::advice, "Black places " + counted(left, "stone"),
                terms.rules.free_handicap ? "Anywhere. Then White starts" : "On the numbers. Then White starts"};
    }
    if (view.first_drew_black) {
        const std::string unnamed = *view.first_drew_black ? "whoever drew" : "the other player";
        return {Tone::advice, "Black: " + (terms.names.black.empty() ? unnamed : terms.names.black), "Drawn by lot"};
    }
    if (view.board.stone_count() > 0 && terms.handicap < 2) return {Tone::calm, "Ready", "Either colour may play next"};
    return {Tone::calm, side(view.turn) + " starts", "Just play: every move is recorded"};
}

Message playing(const TableView& view) {
    if (view.reviewing) return {Tone::calm, "Reviewing", "The game is kept as it was played"};
    if (view.clock && view.clock->paused) return {Tone::advice, "The clock is paused", "Moves are still recorded"};
    const bool passed = !view.record.entries.empty() && !view.record.entries.back().move.point;
    std::string detail = passed ? side(opponent(view.turn)) + " passed" : "";
    if (const std::size_t stones = view.hints.in_atari.size(); stones > 0) {
        detail = "Atari: " + counted(stones, "stone") + " with one liberty";
    }
    return {Tone::calm, side(view.turn) + " to play", detail};
}

}  // namespace

Message camera_message(Obstacle obstacle) {
    if (obstacle == Obstacle::cut_off) {
        return {Tone::request, "The board is cut off", "Move the camera to show all four corners"};
    }
    if (obstacle == Obstacle::too_dark) return {Tone::request, "Too dark to see", "Add light, or uncover the camera"};
    if (obstacle == Obstacle::no_picture) {
        return {Tone::alarm, "The camera gives no picture", "Trying again. Check its cable"};
    }
    return {Tone::request, "No board in view", "Point the camera at the whole board"};
}

PerColour<std::string> clock_faces(const TableView& view, Seconds now) {
    PerColour<std::string> faces;
    if (!view.clock) return faces;
    const auto two_digits = [](int number) { return (number < 10 ? ":0" : ":") + std::to_string(number); };
    for (const Colour colour : both_colours) {
        const TimeLeft left = view.clock->read(colour, now);
        const auto seconds = static_cast<int>(std::ceil(left.time.count()));
        const int minutes = seconds / 60;
        faces[colour] =
            (minutes < 60 ? std::to_string(minutes) : std::to_string(minutes / 60) + two_digits(minutes % 60)) +
            two_digits(seconds % 60);
        if (left.count == 0 || left.has_run_out()) continue;
        faces[colour] +=
            (view.clock->control.kind == TimeControl::Kind::byo_yomi ? " ×" : " /") + std::to_string(left.count);
    }
    return faces;
}

std::string player_name(const Terms& terms, Colour colour) {
    return terms.names[colour].empty() ? side(colour) : terms.names[colour];
}

Message message_for(const TableView& view) {
    if (auto message = prompted(view)) return *message;
    if (view.awaits_program) return {Tone::calm, player_name(view.record.terms, view.turn) + " is thinking"};
    switch (view.phase) {
        case Phase::looking: return {Tone::calm, "Looking for the board", "Point the camera at the whole board"};
        case Phase::starting: return starting(view);
        case Phase::playing: return playing(view);
        case Phase::marking:
            if (!view.record.terms.rules.removes_dead_stones || !view.count) {
                return {Tone::advice, "Both have passed", "Accept the count, or play on"};
            }
            return {Tone::advice, "Agree on the dead stones",
                    view.unsure.empty() ? "Then accept the count, or play on" : "Check the ringed stones, then accept"};
        case Phase::counting:
            return {Tone::advice, view.count ? in_words(view.count->result()) : "Counting",
                    "The game is kept as it was played"};
        case Phase::finished: break;
    }
    return {Tone::result, in_words(view.record.result.value_or(Result())), "Saved. The next game starts by itself"};
}

}  // namespace kiroku::ui
