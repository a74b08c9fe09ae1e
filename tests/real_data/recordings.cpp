#include <fmt/format.h>
#include <glib.h>

#include "engine/text.hpp"
#include "tests/real_data/labels.hpp"
#include "tests/real_data/scores.hpp"
#include "tests/support/scratch.hpp"

namespace kiroku::test {
namespace {

namespace fs = std::filesystem;

std::string shell_word(const std::string& text) {
    return std::unique_ptr<char, decltype(&g_free)>(g_shell_quote(text.c_str()), g_free).get();
}

Moves all_stones(const std::vector<Played>& games, int turns) {
    Moves stones;
    for (const Played& game : games) {
        for (const auto [colour, point] : game.stones) {
            stones.push_back({colour, turned(point.value_or(Point()), game.end.size(), turns)});
        }
    }
    return stones;
}

/// The most moves that both have in the same order. Those numbered in `unordered` may stand for each other.
int moves_in_common(const Moves& truth, const Moves& recorded, const std::vector<std::size_t>& unordered) {
    const auto fits = [&](std::size_t number, Move move) {
        const auto is_it = [&](std::size_t other) { return truth.at(other - 1) == move; };
        return std::ranges::count(unordered, number) > 0 ? std::ranges::any_of(unordered, is_it) : is_it(number);
    };
    std::vector<int> most(recorded.size() + 1);
    for (std::size_t number = 1; number <= truth.size(); ++number) {
        const std::vector before = most;
        for (std::size_t i = 0; i < recorded.size(); ++i) {
            most[i + 1] = std::max({before[i] + (fits(number, recorded[i]) ? 1 : 0), before[i + 1], most[i]});
        }
    }
    return most.back();
}

void add_events(RecordingScore& score, const std::vector<Json>& events, const Json& meta, const std::string& name) {
    std::string result = "none";
    if (meta.contains("excused") && !score.alarms) score.alarms = 0;
    for (const Json& event : events) {
        if (event.at("event") == "end") result = event.at("result");
        const std::string kind = event.at("event") == "prompt" ? event.at("kind") : "";
        const auto spans = [&](const Json& span) { return span.at(0) <= event.at("t") && event.at("t") <= span.at(1); };
        if (kind != "illegal" && kind != "restore") continue;
        if (!meta.contains("excused") || std::ranges::any_of(meta.at("excused"), spans)) continue;
        score.alarms = score.alarms.value_or(0) + 1;
        score.notes.push_back(fmt::format("{}: a false alarm at {} s", name, event.at("t").dump()));
    }
    if (!meta.contains("result")) return;
    ++score.results;
    score.right_results += result == meta.at("result") ? 1 : 0;
    if (result != meta.at("result")) score.notes.push_back(name + ": the result came out as " + result);
}

void add_recording(RecordingScore& score, const fs::path& label) {
    const fs::path folder = label.parent_path();
    const std::vector truth = parsed(label, games_in);
    const auto meta_file = existing(folder / "meta.json");
    const Json meta = meta_file ? parsed(*meta_file, [](const std::string& text) { return parse_object(text, "it"); })
                                : Json::object();
    const std::vector files = files_under(folder);
    const auto video = std::ranges::find_if(files, is_video);
    std::string command =
        "kiroku record -o game.sgf --events events " + shell_word(video != files.end() ? *video : folder);
    for (const Json& option : meta.value("options", Json::array())) command += ' ' + shell_word(option);
    const Scratch scratch;
    const Scratch::Run run = scratch.run(command);

    const Moves wanted = all_stones(truth, 0);
    ++score.recordings;
    score.moves += static_cast<int>(wanted.size());
    if (run.status != 0) {
        score.notes.emplace_back(trimmed(run.err));
        return;
    }

    const std::vector games = games_in(scratch.read("game.sgf"));
    const auto common = [&](int turns) {
        return moves_in_common(wanted, all_stones(games, turns),
                               meta.value("order_guessed", std::vector<std::size_t>()));
    };
    const int turns = std::ranges::max(std::array{0, 1, 2, 3}, {}, common);
    const int right = common(turns);
    const int extra = static_cast<int>(all_stones(games, 0).size()) - right;
    const bool end_alike = std::ranges::equal(
        games, truth, [&](const Played& game, const Played& real) { return turned(game.end, turns) == real.end; });
    score.right_moves += right;
    score.extra_moves += extra;
    if (right == std::ssize(wanted) && extra == 0 && end_alike) {
        ++score.exact;
    } else {
        score.notes.push_back(fmt::format("{}: {} of {} moves, and {} extra, in {}", folder.string(), right,
                                          wanted.size(), extra, counted(games.size(), "game")));
    }
    add_events(score, json_lines(scratch.read("events")), meta, folder.string());
}

}  // namespace

RecordingScore score_recordings(const fs::path& folder) {
    RecordingScore score;
    for (const fs::path& file : files_under(folder)) {
        const auto label = existing(file.parent_path() / "truth.sgf");
        if (!label && is_video(file)) {
            score.notes.push_back("Passed over " + file.string() + ": there is no truth.sgf beside it");
        }
        try {
            if (file == label) add_recording(score, file);
        } catch (const InputError& error) {
            score.notes.push_back(std::string("Passed over ") + error.what());
        }
    }
    return score;
}

}  // namespace kiroku::test
