#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// Scores the built program on labelled files. docs/measurements.md describes the labels.
namespace kiroku::test {

struct PhotoScore {
    int photos = 0;
    int exact = 0;
    int missed = 0;  ///< No board was found, or one of the wrong size.
    int silent = 0;  ///< Something is wrong that was not called doubtful.
    int doubtful_points = 0;
    double seconds = 0;              ///< Of processor time.
    std::vector<std::string> notes;  ///< What went wrong.
};

struct RecordingScore {
    int recordings = 0;
    int exact = 0;
    int moves = 0;
    int right_moves = 0;
    int extra_moves = 0;
    int results = 0;
    int right_results = 0;
    std::optional<int> alarms;  ///< False ones, if any label says when an alarm is fair.
    std::vector<std::string> notes;
};

/// Each takes in the folders within. What has no label, or one that cannot be read, gets a note and is passed over.
[[nodiscard]] PhotoScore score_photos(const std::filesystem::path& folder);
[[nodiscard]] RecordingScore score_recordings(const std::filesystem::path& folder);

}  // namespace kiroku::test
