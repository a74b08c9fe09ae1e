#pragma once

#include <functional>
#include <memory>

#include "engine/referee/command.hpp"

namespace kiroku {

class Process;

/// Debian 12 keeps it among the games, which are not on a service's path. Debian 13 does not.
[[nodiscard]] std::string gnu_go_program();

struct ProgramOptions {
    std::vector<std::string> command{gnu_go_program(), "--mode", "gtp"};
    Seconds patience{120};            ///< For one move.
    std::optional<Seconds> thinking;  ///< How long it is asked to take over one.
};

/// A Go program, spoken to in the Go Text Protocol. It is started when first needed, and again after any failure.
class GtpProgram {
public:
    explicit GtpProgram(ProgramOptions options);
    GtpProgram(const GtpProgram&) = delete;
    GtpProgram& operator=(const GtpProgram&) = delete;
    ~GtpProgram();

    /// Tells it what it lacks of the game, and asks for a move. It blocks until there is an answer, or until `give_up`
    /// says so.
    [[nodiscard]] command::ProgramAnswer ask(const Record& record, Colour colour, std::function<bool()> give_up = {});

private:
    struct Reply {
        bool accepted;
        std::string text;
    };

    struct Beginning {
        Rules rules;
        double komi;
        int level;
        Board setup;

        bool operator==(const Beginning&) const = default;
    };

    /// The game as the program has it.
    struct Knowledge {
        Beginning beginning;
        Moves moves;
        std::size_t set_up_after = 0;  ///< Of so many moves, it was shown only the stones that they left.
    };

    /// Unless that is the one that is running.
    void start(const std::vector<std::string>& command);
    [[nodiscard]] Knowledge& bring_up_to_date(const Record& record);

    /// Begins a game with the stones that stood after so many moves.
    void set_up(const Record& record, std::size_t moves);
    [[nodiscard]] Reply exchange(const std::string& command);

    /// Sends each until one is accepted, and gives whether any was.
    bool offer(const std::vector<std::string>& alternatives);

    /// Throws ProgramError if the program refuses.
    std::string insist(const std::string& command);

    ProgramOptions options_;
    std::unique_ptr<Process> process_;
    std::vector<std::string> command_;  ///< Of that process.
    std::string name_;
    std::optional<Knowledge> known_;
    Seconds deadline_{};
    std::function<bool()> give_up_;
};

}  // namespace kiroku
