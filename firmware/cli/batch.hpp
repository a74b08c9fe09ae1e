#pragma once

#include <functional>

#include "engine/errors.hpp"
#include "engine/warnings.hpp"
#include "firmware/cli/subcommands.hpp"
#include "firmware/import/not_found.hpp"
#include "firmware/json/values.hpp"

namespace kiroku::cli {

/// What one file gave, for programs and for people.
struct Answer {
    Json json;
    std::string text;
    Status status = Status::fine;
};

using Answerer = std::function<Answer(const std::string& file, Warnings& warnings)>;

/// Prints each file's answer, or the InputError that it throws, with its warnings, and goes on to the next.
[[nodiscard]] Status answer_each(const BatchOptions& options, const Answerer& answer);

/// Prints what was assumed or passed over on standard error.
void report(const std::string& file, const Warnings& warnings);

/// Gives what `read` gives, and reports its warnings. They may be what explains an Error.
template <typename Read>
[[nodiscard]] auto reporting(const std::string& file, Read read) {
    Warnings warnings;
    try {
        auto result = read(warnings);
        report(file, warnings);
        return result;
    } catch (const Error&) {
        report(file, warnings);
        throw;
    }
}

/// Rows of symbols, with coordinates around them.
[[nodiscard]] std::string diagram(const std::vector<std::string>& rows);

/// A line such as "Dead: D4 Q16", or nothing if there are no points.
[[nodiscard]] std::string listing(std::string_view heading, const Points& points, int size);

}  // namespace kiroku::cli
