#include <fmt/format.h>
#include <sys/resource.h>

#include "tests/real_data/labels.hpp"
#include "tests/real_data/scores.hpp"
#include "tests/support/scratch.hpp"

namespace kiroku::test {
namespace {

namespace fs = std::filesystem;

/// A position's rows, with '?' for a point that is not scored.
using Rows = std::vector<std::string>;

Rows rows_in(const std::string& text) {
    const Json label = Json::parse(text, nullptr, false);
    if (!label.is_object()) throw InputError("this is not a JSON object in UTF-8");
    const Json listed = label.value("rows", Json());
    if (!listed.is_array() || !std::ranges::all_of(listed, &Json::is_string)) {
        throw InputError("it needs \"rows\", a list of strings");
    }
    Rows truth = listed;
    for (const std::string& row : truth) {
        if (row.size() != truth.size() || row.find_first_not_of("XO.?") != std::string::npos) {
            throw InputError(fmt::format("the row \"{}\" is not {} of X, O, . or ?", row, truth.size()));
        }
    }
    const auto is_line = [&](const Json& number) { return number.is_number_unsigned() && number < truth.size(); };
    for (const Json& place : label.value("ambiguous", Json::array())) {
        if (!place.is_array() || place.size() != 2 || !std::ranges::all_of(place, is_line)) {
            throw InputError(place.dump() + " is not a [row, column], counted from 0");
        }
        truth.at(place[0]).at(place[1]) = '?';
    }
    return truth;
}

Rows label_of(const fs::path& photo) {
    if (const auto file = existing(fs::path(photo).replace_extension("json"))) return parsed(*file, rows_in);
    if (const auto file = existing(fs::path(photo).replace_extension("sgf"))) {
        return rows(parsed(*file, games_in).front().end);
    }
    throw InputError(photo.string() + ": there is no .sgf or .json of the same name");
}

/// A label may be any way round.
Points misread_points(const Rows& read, const Rows& truth) {
    const auto size = static_cast<int>(truth.size());
    std::array<Points, 4> misread;
    for (int turns = 0; turns < 4; ++turns) {
        for (const Point point : all_points(size)) {
            const Point labelled = turned(point, size, turns);
            const char wanted = truth[labelled.row][labelled.column];
            if (wanted != '?' && wanted != read[point.row][point.column]) misread.at(turns).push_back(point);
        }
    }
    return std::ranges::min(misread, {}, &Points::size);
}

void add_photo(PhotoScore& score, const Json& answer, const Rows& truth) {
    const std::string file = answer.at("file");
    const Rows read = answer.value("rows", Rows());
    const auto doubtful = answer.value("doubtful", std::vector<std::string>());
    ++score.photos;
    score.doubtful_points += static_cast<int>(doubtful.size());
    if (read.size() != truth.size()) {
        ++score.missed;
        score.silent += read.empty() ? 0 : 1;
        return score.notes.push_back(
            file + ": " + answer.value("error", fmt::format("read as {} lines, not {}", read.size(), truth.size())));
    }
    const std::vector misread = misread_points(read, truth);
    const bool warned =
        std::ranges::all_of(misread, [&](Point point) { return std::ranges::count(doubtful, letters(point)) > 0; });
    score.exact += misread.empty() ? 1 : 0;
    score.silent += warned ? 0 : 1;
    if (misread.empty()) return;
    std::vector<std::string> names;
    names.reserve(misread.size());
    for (const Point point : misread) names.push_back(label(point, static_cast<int>(read.size())));
    score.notes.push_back(
        fmt::format("{}: wrong at {}{}", file, fmt::join(names, " "), warned ? "" : ", with no doubt reported"));
}

double seconds_of_children() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-6 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

}  // namespace

PhotoScore score_photos(const fs::path& folder) {
    PhotoScore score;
    std::vector<Rows> labels;
    std::string list;
    for (const fs::path& file : files_under(folder)) {
        if (!has_extension(file, {".jpg", ".jpeg", ".png", ".webp", ".heic"})) continue;
        if (existing(file.parent_path() / "truth.sgf")) continue;
        try {
            labels.push_back(label_of(file));
            list += file.string() + '\0';
        } catch (const InputError& error) {
            score.notes.push_back(std::string("Passed over ") + error.what());
        }
    }
    const Scratch scratch;
    scratch.write("photos", list);
    const double before = seconds_of_children();
    const std::vector answers = json_lines(scratch.run("xargs -0r kiroku scan --json <photos").out);
    score.seconds = seconds_of_children() - before;
    for (std::size_t i = 0; i < labels.size(); ++i) add_photo(score, answers.at(i), labels[i]);
    return score;
}

}  // namespace kiroku::test
