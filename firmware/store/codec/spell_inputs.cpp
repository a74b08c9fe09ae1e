#include "firmware/store/codec/spelling.hpp"

namespace kiroku::codec {
namespace {

/// An earlier release took some values that this one finds unclear. One of those must not cost the game in progress.
bool is_refused(const Settings::value_type& entered) {
    try {
        check({entered});
        return false;
    } catch (const InputError&) {
        return true;
    }
}

}  // namespace

void spell(Archive& archive, Mode& mode) {
    archive.word(mode, {{Mode::club, "club"}, {Mode::teaching, "teaching"}, {Mode::record_only, "record-only"}});
}

/// A language that has been taken out must not cost the game in progress.
void spell(Archive& archive, Language& language) {
    archive.text(
        language, [](const Language& known) { return known.tag; },
        [](const std::string& tag) { return language_for(tag).value_or(Language()); });
}

void spell(Archive& archive, Preferences& preferences) {
    archive.field("mode", preferences.mode);
    archive.field("estimate", preferences.estimate);
    archive.bounded("seat", preferences.seat, 0, 3);
    archive.field("sound", preferences.sound);
    archive.sparse("tick", preferences.tick);
    archive.sparse("language", preferences.language);
}

void spell(Archive& archive, Standing& standing) {
    archive.word(standing, {{Standing::seen, "seen"},
                            {Standing::overlooked, "overlooked"},
                            {Standing::disowned, "disowned"},
                            {Standing::awaited, "awaited"}});
}

void spell(Archive& archive, Bookmark::Loose& loose) {
    Clue& clue = loose.clue;
    archive.field("point", loose.point);
    archive.sparse("stone", clue.stone);
    archive.sparse("known", clue.is_known);
    archive.sparse("since", clue.since);
    archive.field("last_seen", clue.last_seen);
    archive.sparse("confidence", clue.confidence, 1);
    archive.sparse("askew", clue.askew);
    archive.sparse("touched", clue.touched);
    archive.sparse("standing", clue.standing);
}

void spell(Archive& archive, Bookmark& bookmark) {
    archive.field("time", bookmark.time);
    archive.check(bookmark.time != long_ago, "a bookmark has no time");
    archive.sparse("loose", bookmark.loose);
    archive.sparse("both_passed", bookmark.both_passed);
    archive.sparse("resumed_after", bookmark.resumed_after);
    archive.sparse("clock", bookmark.clock);
}

void spell(Archive& archive, Cadence& cadence) {
    archive.word(cadence, {{Cadence::video, "video"}, {Cadence::snapshots, "snapshots"}});
}

void spell(Archive& archive, Handover& handover) {
    archive.field("for_next", handover.for_next);
    if (archive.is_reading()) std::erase_if(handover.for_next, is_refused);
    int size = handover.last_board ? handover.last_board->size() : largest_size;
    archive.bounded("size", size, 2, largest_size);
    archive.on_board(size);
    archive.sparse("last_board", handover.last_board, Board(size));
}

void spell(Archive& archive, Opening& opening) {
    archive.field("time", opening.time);
    archive.check(opening.time >= Seconds(0), "an opening has no time");
    archive.field("cadence", opening.cadence);
    archive.field("seed", opening.seed);
    archive.field("preferences", opening.house.preferences);
    archive.sparse("even_komi", opening.house.even_komi);
    archive.field("game", opening.game);
    check_whole(archive, opening.game);
    archive.on_board(opening.game.record.setup.size());
    archive.sparse("bookmark", opening.bookmark);
    archive.sparse("after_restart", opening.after_restart);
    archive.sparse("handover", opening.handover);
}

void spell(Archive& archive, Obstacle& obstacle) {
    archive.word(obstacle, {{Obstacle::no_board, "no-board"},
                            {Obstacle::cut_off, "cut-off"},
                            {Obstacle::too_dark, "too-dark"},
                            {Obstacle::no_picture, "no-picture"}});
}

void spell(Archive& archive, command::Resign& resign) {
    archive.sparse("loser", resign.loser);
}

void spell(Archive& archive, command::Resume& resume) {
    archive.sparse("asker", resume.asker);
}

void spell(Archive& archive, command::SetResult& set) {
    std::optional<Result> result = set.result;
    spell_result(archive, result);
    set.result = result.value_or(Result());
}

void spell(Archive& archive, command::PauseClock& pause) {
    archive.field("paused", pause.paused);
}

void spell(Archive& archive, command::AdjustClock& adjust) {
    archive.field("colour", adjust.colour);
    archive.field("change", adjust.change);
}

void spell(Archive& archive, command::ProgramAnswer::Failure& failure) {
    spell(archive, failure.cause);
}

void spell(Archive& archive, command::ProgramAnswer& said) {
    archive.field("name", said.name);
    spell_cases(archive, said.answer, Case<Move>{"move"}, Case<command::Resign>{"resign"},
                Case<command::ProgramAnswer::Failure>{"failure"});
}

void spell(Archive& archive, command::NextGame& next) {
    spell(archive, next.settings);
}

void spell(Archive& archive, command::Mend& mend) {
    spell(archive, mend.edit);
}

// No referee takes these two, so no log has them.
void spell(Archive& archive, command::StartLesson& /*start*/) {
    archive.check(false, "a lesson is no input");
}

void spell(Archive& archive, command::InLesson& /*step*/) {
    archive.check(false, "a lesson is no input");
}

void spell(Archive& archive, Order& order) {
    using namespace command;
    archive.field("by", order.author);
    spell_cases(archive, order.command, Case<Pass>{"pass"}, Case<Resign>{"resign"}, Case<Undo>{"undo"},
                Case<LetStand>{"let_stand"}, Case<Accept>{"accept"}, Case<Resume>{"resume"}, Case<NewGame>{"new_game"},
                Case<GoBack>{"go_back"}, Case<Pair>{"pair"}, Case<TakeBoard>{"take_board"},
                Case<SetResult>{"set_result"}, Case<PauseClock>{"pause_clock"}, Case<AdjustClock>{"adjust_clock"},
                Case<ProgramAnswer>{"program"}, Case<AskAgain>{"ask_again"}, Case<NextGame>{"next_game"},
                Case<Mend>{"mend"}, Case<StartLesson>{"start_lesson"}, Case<InLesson>{"in_lesson"},
                Case<Settings>{"settings"}, Case<Edit>{"edit"});
}

void spell(Archive& archive, Completeness& completeness) {
    archive.word(completeness, {{Completeness::in_play, "in-play"},
                                {Completeness::decided, "decided"},
                                {Completeness::countable, "countable"},
                                {Completeness::settled, "settled"}});
}

void spell(Archive& archive, LifeAndDeath& study) {
    int size = study.board.size();
    archive.bounded("size", size, 2, largest_size);
    archive.on_board(size);
    archive.field("board", study.board);
    archive.field("dead", study.dead);
    archive.check(std::ranges::all_of(study.dead, [&](Point point) { return study.board[point].has_value(); }),
                  "a dead stone is not there");
    archive.field("unsure", study.unsure);
    archive.field("open_borders", study.open_borders);
    archive.field("completeness", study.completeness);
}

}  // namespace kiroku::codec
