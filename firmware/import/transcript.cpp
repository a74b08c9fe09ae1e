#include "firmware/import/transcript.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include "engine/text.hpp"
#include "engine/tracking/pace.hpp"
#include "firmware/system/calendar.hpp"
#include "ui/display/wording.hpp"

namespace kiroku {
namespace {

// How many sudden stones show a time-lapse. Fewer will do once there is no more to see.
constexpr int sudden_stones_on_the_way = 8;
constexpr int sudden_stones_at_the_end = 3;

/// Nothing if it may be a time-lapse, and turns out to be one.
std::optional<Transcript> read_footage(const vision::Footage& footage, const GameOptions& options,
                                       std::optional<bool> is_time_lapse, Transcriber& transcriber) {
    const auto source =
        vision::open_footage(footage, is_time_lapse == true ? vision::Frames::all : vision::Frames::ten_a_second);
    const Cadence cadence = is_time_lapse == true ? Cadence::snapshots : source->cadence();
    const Opening opening = first_opening(changed(Choices(), options.settings), cadence);
    Pipeline pipeline(opening, options.size);
    Sitting& sitting = pipeline.sitting();
    Sitting::Listener& listener = transcriber.begin(opening);
    Transcript transcript;
    Pace pace;
    vision::Frame last;
    std::optional<Sighting> sighting;
    Seconds gap{};
    for (auto frame = source->next(); frame && !transcript.is_stopped; frame = source->next()) {
        if (is_time_lapse == true) frame->time = Seconds(transcript.frames);
        gap = frame->time - last.time;
        last = *frame;
        sighting = pipeline.step(last, listener);
        const auto is_seen = [&](Point point) { return !(*sighting)[point].hidden; };
        transcript.shows_board[last.file] |= sighting && std::ranges::any_of(sighting->points(), is_seen);
        if (sighting && cadence == Cadence::video && !is_time_lapse.has_value()) {
            pace.observe(*sighting, last.time);
            if (pace.is_time_lapse(sudden_stones_on_the_way)) return std::nullopt;
        }
        sitting.think(listener);
        transcript.most_unseen = std::max(transcript.most_unseen, sitting.view().out_of_view.points.size());
        ++transcript.frames;
        transcript.is_stopped = !transcriber.follow(pipeline, last, sighting, source->progress());
    }
    if (!transcript.is_stopped && pace.is_time_lapse(sudden_stones_at_the_end)) return std::nullopt;
    // In a slow video the last frame lasts as long as the one before, which may be long enough to show a move.
    if (cadence == Cadence::video && transcript.frames > 0) {
        sighting = pipeline.step({last.picture, last.time += transcript.frames > 1 ? gap : Seconds(1)}, listener);
        sitting.think(listener);
    }
    sitting.end_footage(listener);
    sitting.think(listener);
    transcriber.follow(pipeline, last, sighting, source->progress());
    transcript.last_view = sitting.view();
    transcript.damage = source->damage();
    return transcript;
}

}  // namespace

Transcript transcribe(const vision::Footage& footage, const GameOptions& options, std::optional<bool> is_time_lapse,
                      Transcriber& transcriber, const std::function<void(const std::string&)>& on_time_lapse) {
    std::optional<Transcript> transcript = read_footage(footage, options, is_time_lapse, transcriber);
    if (transcript) return std::move(*transcript);
    on_time_lapse("stones come faster than hands can bring them, so this is read again as a time-lapse");
    return read_footage(footage, options, true, transcriber).value_or(Transcript());
}

void note_gaps(const Transcript& transcript, const vision::Footage& footage, Warnings& warnings) {
    std::vector<std::string> blind;
    for (const auto& [file, shows_board] : transcript.shows_board) {
        if (!shows_board) blind.push_back(footage.files[file].filename().string());
    }
    if (!blind.empty()) {
        warnings.add(message("passed over, as no board is to be seen: {}")(fmt::to_string(fmt::join(blind, ", "))));
    }
    if (transcript.most_unseen == 0) return;
    const OutOfView& at_the_end = transcript.last_view.out_of_view;
    const auto for_a_time = plural("up to {} point lay outside the picture for a time.",
                                   "up to {} points lay outside the picture for a time.");
    const auto to_the_end = plural("up to {} point lay outside the picture, so a move there may be missing. {}.",
                                   "up to {} points lay outside the picture, so a move there may be missing. {}.");
    warnings.add(at_the_end.points.empty() ? for_a_time(transcript.most_unseen)
                                           : to_the_end(transcript.most_unseen, ui::camera_advice(at_the_end).id));
}

std::string date_of_footage(const vision::Footage& footage, const std::filesystem::path& source) {
    if (!footage.date.empty()) return footage.date;
    struct stat facts {};
    return date_of(stat(source.c_str(), &facts) == 0 ? facts.st_mtime : std::time(nullptr));
}

}  // namespace kiroku
