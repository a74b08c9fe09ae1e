#include "firmware/cli/batch.hpp"

#include <iostream>

#include <fmt/format.h>

namespace kiroku::cli {
namespace {

Status print(const BatchOptions& options, const std::string& file, const Answer& answer) {
    Json line{{"file", file}};
    line.update(answer.json);
    if (options.json) {
        std::cout << json_line(line);
    } else if (!answer.text.empty()) {
        std::cout << (options.files.size() > 1 ? file + ":\n" + answer.text + '\n' : answer.text);
    }
    std::cout.flush();
    return answer.status;
}

Answer failure(const std::string& file, const std::exception& error, Status status) {
    std::cerr << "kiroku: " << file << ": " << error.what() << '\n';
    return {{{"error", error.what()}}, "", status};
}

}  // namespace

Status answer_each(const BatchOptions& options, const std::function<Answer(const std::string& file)>& answer) {
    const auto attempt = [&](const std::string& file) {
        try {
            return answer(file);
        } catch (const NotFound& error) {
            return failure(file, error, Status::finding);
        } catch (const std::exception& error) {
            return failure(file, error, Status::bad_input);
        }
    };
    Status worst = Status::fine;
    for (const std::string& file : options.files) worst = std::max(worst, print(options, file, attempt(file)));
    if (!std::cout) throw DiskError("cannot write to standard output");
    return worst;
}

std::string diagram(const std::vector<std::string>& rows) {
    const auto size = static_cast<int>(rows.size());
    std::string text = "  ";
    for (int column = 0; column < size; ++column) text += ' ' + label({column, 0}, size).substr(0, 1);
    for (int row = 0; row < size; ++row) {
        text += fmt::format("\n{:2} {}", size - row, fmt::join(rows[row], " "));
    }
    return text + '\n';
}

std::string listing(std::string_view heading, const Points& points, int size) {
    if (points.empty()) return "";
    std::string text = std::string(heading) + ':';
    for (const Point point : points) text += ' ' + label(point, size);
    return text + '\n';
}

}  // namespace kiroku::cli
