#pragma once

#include <functional>

#include "engine/referee/input.hpp"
#include "engine/referee/opening.hpp"

// A game's log: its openings and inputs, in bytes. docs/storage.md describes them. The format is frozen.
namespace kiroku::codec {

/// An edit that was made once the game had left the table.
struct LaterEdit {
    Edit edit;
    Author author = Author::page;
};

/// The referee had its second look. What that found follows from the log before it.
struct LookedAgain {
    Seconds time;
};

using LogEntry = std::variant<Opening, Input, LookedAgain, LaterEdit>;

/// What the entries since the last opening have established. The writer and the reader each keep one.
struct LogContext {
    std::int64_t time = 0;  ///< In milliseconds.
    std::int64_t gap = 0;   ///< Between the last picture and what came before it.
    std::optional<Obstacle> obstacle;
    std::vector<std::uint8_t> codes;  ///< Of what each point last showed.
    std::vector<bool> hidden;
};

class LogWriter {
public:
    void add(Opening opening);

    /// It must be `rounded`. An estimate is left out, since no record depends on one.
    void add(const Input& input);

    [[nodiscard]] bool is_empty() const { return bytes_.empty() && repeats_ == 0; }

    /// What has been added since the last call.
    [[nodiscard]] std::string take();

private:
    void add_picture(std::int64_t gap, const std::string& changes);
    void add_document(std::int64_t gap, const std::string& text);
    void end_repeats();

    LogContext context_;
    std::string bytes_;
    int repeats_ = 0;
};

/// Bytes that may follow any whole log.
[[nodiscard]] std::string encode(LaterEdit later);

/// Gives each entry in turn. Throws InputError where the bytes stop making sense.
void read_log(std::string_view bytes, const std::function<void(const LogEntry&)>& take);

}  // namespace kiroku::codec
