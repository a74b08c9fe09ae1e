#include <iostream>

#include <fmt/format.h>

#include "engine/errors.hpp"
#include "engine/settings/settings.hpp"
#include "engine/text.hpp"
#include "firmware/cli/batch.hpp"
#include "firmware/cli/event_collector.hpp"
#include "firmware/cli/inputs.hpp"
#include "firmware/cli/interruption.hpp"
#include "firmware/cli/outputs.hpp"
#include "firmware/cli/progress_bar.hpp"
#include "firmware/cli/subcommands.hpp"
#include "firmware/export/evidence_pack.hpp"
#include "firmware/export/exports.hpp"
#include "firmware/export/replay.hpp"
#include "firmware/export/zip.hpp"
#include "firmware/import/transcript.hpp"
#include "firmware/system/log.hpp"
#include "firmware/system/output_file.hpp"
#include "vision/input/files.hpp"

namespace kiroku::cli {
namespace {

namespace fs = std::filesystem;

/// Shows its progress, and stops at Ctrl-C.
class Stenographer final : public Transcriber {
public:
    Sitting::Listener& begin(const Opening& /*opening*/) override {
        events.clear();
        progress.emplace();
        return collector = EventCollector();
    }

    bool follow(Pipeline& pipeline, const vision::Frame& /*frame*/, const std::optional<Sighting>& /*sighting*/,
                double share) override {
        events += collector.catch_up(pipeline.sitting().referee(), pipeline.sitting().now());
        if (progress) progress->show(share, counted(collector.view().record.entries.size(), "move"));
        return !is_interrupted();
    }

    EventCollector collector;
    std::string events;
    std::optional<ProgressBar> progress;
};

ExportFormat check_outputs_of(const RecordOptions& options, const std::vector<fs::path>& inputs) {
    check_outputs(inputs,
                  options.events.empty() ? std::vector{options.output} : std::vector{options.output, options.events});
    if (export_format(fs::path(options.events).extension().string())) {
        throw InputError(options.events + ": events are lines of JSON; give them a name like events.jsonl");
    }
    return format_of_output(options.output);
}

/// "; check moves 12, 40", or nothing if no entry passes the test.
std::string numbers_of(const Record& record, std::string_view heading, bool (*test)(const Entry&)) {
    std::vector<std::size_t> numbers;
    for (std::size_t i = 0; i < record.entries.size(); ++i) {
        if (test(record.entries[i])) numbers.push_back(i + 1);
    }
    if (numbers.empty()) return "";
    return fmt::format("; {} {} {}", heading, numbers.size() == 1 ? "move" : "moves", fmt::join(numbers, ", "));
}

std::string summary(const Record& record) {
    return fmt::format("{0}x{0}, {1}", record.setup.size(), counted(record.entries.size(), "move")) +
           (record.result ? ", " + notation(*record.result) : "") + numbers_of(record, "check", is_in_doubt) +
           numbers_of(record, "pass inferred at", [](const Entry& entry) { return entry.remarks.inferred; }) +
           numbers_of(record, "illegal", [](const Entry& entry) { return entry.remarks.let_stand.has_value(); }) +
           (record.lacks_variations ? fmt::format("; variations after the first {} were not kept", most_variations)
                                    : "");
}

void save(const Stenographer& notes, const Transcript& transcript, const std::string& date, const ExportFormat& format,
          const RecordOptions& options) {
    // What was read of damaged footage is kept, but never in place of an earlier file.
    const auto place = [&](const fs::path& path) {
        return transcript.damage.empty() ? path : unused_path(path, "partial");
    };
    const fs::path output = place(options.output);
    write_whole(output, exported(notes.collector.games(), date, format));
    if (!options.events.empty()) write_whole(place(options.events), notes.events);
    const std::vector<Record> games = notes.collector.games();
    for (std::size_t i = 0; i < games.size(); ++i) {
        const std::string which = games.size() > 1 ? fmt::format(", game {}", i + 1) : "";
        std::cerr << fmt::format("Wrote {}{}: {}\n", output.string(), which, summary(games[i]));
    }
}

void note_other_handicap(const Record& first, const Settings& asked, Warnings& warnings) {
    const int handicap = changed(Terms(), asked).handicap;
    if (const int shown = first.terms.handicap; handicap >= 2 && shown != handicap) {
        warnings.add(fmt::format("--handicap {} is passed over, as the board shows {}", handicap,
                                 shown < 2 ? "none" : counted(shown, "stone")));
    }
}

/// The output is the one that `export` would write of the game that the log now gives.
Status replay_evidence(const RecordOptions& options) {
    if (!options.game.settings.empty() || options.game.size || options.time_lapse == true) {
        throw InputError("evidence is replayed as it was logged, so it takes no options for a game");
    }
    if (options.sources.size() > 1) throw InputError("evidence is replayed one file at a time");
    const std::string& source = options.sources.front();
    const ExportFormat format = check_outputs_of(options, {source});
    EventCollector collector;
    std::string events;
    const EvidencePack pack = naming(source, [&] { return unpacked(vision::read_file(source, largest_pack)); });
    StoredGame replayed = pack.stored;
    replayed.game = naming(source, [&] {
        if (pack.log.empty()) {
            throw InputError("this game has no input log; its record is game.sgf, inside the file, which is a ZIP");
        }
        return replay_log(pack.log,
                          [&](const Referee& referee, Seconds now) { events += collector.catch_up(referee, now); });
    });
    write_whole(options.output, exported(replayed, format));
    if (!options.events.empty()) write_whole(options.events, events);
    const bool is_same = exported(replayed, sgf_format) == exported(pack.stored, sgf_format);
    std::cerr << fmt::format("Wrote {}: {}\n", options.output, summary(replayed.game.record));
    std::cerr << (is_same ? "That is the record that the table stored.\n"
                          : fmt::format("The table stored another record: {}\n", summary(pack.stored.game.record)));
    return is_same ? Status::fine : Status::finding;
}

bool is_evidence(const fs::path& source) {
    std::error_code missing;
    if (!fs::is_regular_file(source, missing)) return false;
    return lower_case(source.extension().string()) == pack_extension ||
           looks_like_zip(naming(source, [&] { return vision::read_start(source); }));
}

}  // namespace

Status record(const RecordOptions& options) {
    if (std::ranges::any_of(options.sources, is_evidence)) return replay_evidence(options);
    const std::string name = name_of(options.sources);
    const vision::Footage footage = load_footage(options.sources);
    const ExportFormat format = check_outputs_of(options, footage.files);
    catch_interruptions();
    Stenographer notes;
    Transcript transcript = transcribe(footage, options.game, options.time_lapse, notes, [&](const std::string& why) {
        notes.progress.reset();
        log(fmt::format("{}: {}; --no-time-lapse reads it as it plays", name, why));
    });
    notes.progress.reset();
    if (transcript.is_stopped) transcript.damage.push_back(name + ": interrupted before the end");

    for (const std::string& message : transcript.damage) std::cerr << "kiroku: " << message << '\n';
    const Status status = transcript.damage.empty() ? Status::fine : Status::bad_input;
    if (transcript.frames == 0) {
        if (status == Status::fine) throw InputError(name + ": the video has no frames");
        return status;
    }
    if (const TableView& view = transcript.last_view; view.phase == Phase::looking) {
        std::cerr << "kiroku: " << name << ": " << english(advice(view.prompt.obstacle.value_or(Obstacle::no_board)))
                  << '\n';
        return std::max(status, Status::finding);
    }
    save(notes, transcript, date_of_footage(footage, options.sources.front()), format, options);
    Warnings warnings;
    note_gaps(transcript, footage, warnings);
    note_other_handicap(notes.collector.games().front(), options.game.settings, warnings);
    report(name, warnings);
    return status;
}

}  // namespace kiroku::cli
