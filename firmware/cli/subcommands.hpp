#pragma once

#include <string>
#include <vector>

#include "engine/referee/command.hpp"

// What each subcommand is given. They throw InputError for a failure that stops the whole command.
namespace kiroku::cli {

/// The exit status. The highest of several wins.
enum class Status { fine = 0, finding = 1, bad_input = 2 };

/// The options that every subcommand takes.
struct GameOptions {
    command::Settings settings;
    std::optional<int> size;
};

struct RecordOptions {
    GameOptions game;
    std::string source;
    std::string output;
    std::string events;
    bool time_lapse = false;
};

/// For subcommands that give an answer for each of several files.
struct BatchOptions {
    GameOptions game;
    std::vector<std::string> files;
    bool json = false;
};

struct ScoreOptions {
    BatchOptions batch;
    std::string dead = "auto";
    PerColour<std::optional<int>> prisoners;
};

struct DemoOptions {
    GameOptions game;
    int port = 8019;
    std::string key;
    std::string output;
    std::uint64_t seed = 15;
    double speed = 1;
};

[[nodiscard]] Status record(const RecordOptions& options);
[[nodiscard]] Status scan(const BatchOptions& options);
[[nodiscard]] Status check(const BatchOptions& options);
[[nodiscard]] Status score(const ScoreOptions& options);
[[nodiscard]] Status demo(const DemoOptions& options);

/// Reads the command line, and runs what it asks for.
[[nodiscard]] Status run(int argc, const char* const* argv);

}  // namespace kiroku::cli
