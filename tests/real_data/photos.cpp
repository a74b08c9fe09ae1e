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

std::optional<Rows> label_of(const fs::path& photo) {
    if (const fs::path file = fs::path(photo).replace_extension("json"); fs::exists(file)) {
        return parsed(file, [](const std::string& text) {
            const Json label = Json::parse(text);
            Rows truth = label.at("rows");
            if (!std::ranges::all_of(truth, [&](const std::string& row) { return row.size() == truth.size(); })) {
                throw InputError("the rows do not make a square");
            }
            for (const Json& place : label.value("ambiguous", Json::array()))
                truth.at(place.at(0)).at(place.at(1)) = '?';
            return truth;
        });
    }
    const fs::path file = fs::path(photo).replace_extension("sgf");
    return fs::exists(file) ? std::optional(rows(parsed(file, games_in).front().end)) : std::nullopt;
}

/// A label may be any way round.
std::vector<std::string> misread_points(const Rows& read, const Rows& truth) {
    const auto size = static_cast<int>(truth.size());
    std::array<std::vector<std::string>, 4> misread;
    for (int turns = 0; turns < 4; ++turns) {
        for (const Point point : all_points(size)) {
            const Point labelled = turned(point, size, turns);
            const char wanted = truth[labelled.row][labelled.column];
            if (wanted != '?' && wanted != read[point.row][point.column]) misread.at(turns).push_back(letters(point));
        }
    }
    return std::ranges::min(misread, {}, &std::vector<std::string>::size);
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
        return score.notes.push_back(file + ": " + answer.value("error", "the wrong size of board"));
    }
    const std::vector misread = misread_points(read, truth);
    const bool warned =
        std::ranges::all_of(misread, [&](const std::string& point) { return std::ranges::count(doubtful, point) > 0; });
    score.exact += misread.empty() ? 1 : 0;
    score.silent += warned ? 0 : 1;
    if (misread.empty()) return;
    score.notes.push_back(
        fmt::format("{}: wrong at {}{}", file, fmt::join(misread, " "), warned ? "" : ", in silence"));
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
        if (!has_extension(file, {".jpg", ".jpeg", ".png", ".webp"}) || fs::exists(file.parent_path() / "truth.sgf"))
            continue;
        if (const auto label = label_of(file)) {
            labels.push_back(*label);
            list += file.string() + '\0';
        } else {
            ++score.unlabelled;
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
