#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/seconds.hpp"
#include "firmware/system/descriptor.hpp"

namespace kiroku {

/// Another program, spoken to in lines. No shell is involved. Failures throw ProgramError with the cause.
class Process {
public:
    static constexpr std::size_t longest_line = 64 << 10U;

    /// Where its standard error goes.
    enum class Errors { kept_apart, with_output };

    explicit Process(const std::vector<std::string>& command, Errors errors = Errors::kept_apart);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Kills it, with any programs that it started.
    ~Process();

    void write_line(const std::string& line);

    /// Gives nothing once it has closed its output. Throws at `deadline`, a steady time, or when `give_up` says so.
    [[nodiscard]] std::optional<std::string> read_line(Seconds deadline, const std::function<bool()>& give_up = {});

    /// Waits until `deadline` for it to end.
    [[nodiscard]] bool succeeded(Seconds deadline) const;

    /// The last few hundred bytes of a standard error that is kept apart.
    [[nodiscard]] std::string last_errors();

private:
    void take_errors();

    Descriptor socket_;
    Descriptor errors_socket_;
    std::string errors_;
    pid_t id_ = 0;
    std::string unread_;
};

/// Runs a program to its end, and gives all that it printed. Throws ProgramError if it fails, or takes 20 seconds.
[[nodiscard]] std::vector<std::string> lines_from(const std::vector<std::string>& command);

}  // namespace kiroku
