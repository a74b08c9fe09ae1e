#pragma once

#include <string>
#include <vector>

#include "engine/referee/command.hpp"
#include "firmware/import/game_options.hpp"

// What each subcommand is given. They throw an Error for a failure that stops the whole command.
namespace kiroku::cli {

/// The exit status. The highest of several wins.
enum class Status { fine = 0, finding = 1, bad_input = 2 };

struct RecordOptions {
    GameOptions game;
    std::vector<std::string> sources;
    std::string output;
    std::string events;
    std::optional<bool> time_lapse;  ///< Without a word, the footage decides.
};

/// For subcommands that give an answer for each of several files.
struct BatchOptions {
    GameOptions game;
    std::vector<std::string> files;
    bool json = false;
};

struct ScoreOptions {
    BatchOptions batch;
    std::optional<std::string> dead;
    PerColour<std::optional<int>> prisoners;
};

/// Options that stand in for the settings file's.
struct ServiceOptions {
    std::string settings_file;
    std::string folder;
    std::optional<std::string> listen;
    std::optional<int> port;
    std::string key;
    std::string table;
    std::string broker;
};

struct RunOptions {
    GameOptions game;
    ServiceOptions service;
    std::string source;
    double speed = 1;
    bool no_camera = false;
};

inline constexpr int usual_hall_port = 8020;

struct HallOptions {
    ServiceOptions service;
    double delay = 0;
};

struct OgsLoginOptions {
    ServiceOptions service;
    int port = 8021;
    bool forget = false;
};

struct GamesOptions {
    ServiceOptions service;
    std::string player;
    bool json = false;
};

struct ExportOptions {
    GameOptions changes;
    ServiceOptions service;
    std::string game;
    std::string output;
    std::string language = "en";
};

struct ImportOptions {
    BatchOptions batch;
    ServiceOptions service;
};

struct DoctorOptions {
    ServiceOptions service;
    bool json = false;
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
[[nodiscard]] Status run(const RunOptions& options);
[[nodiscard]] Status hall(const HallOptions& options);
[[nodiscard]] Status ogs_login(const OgsLoginOptions& options);
[[nodiscard]] Status games(const GamesOptions& options);
[[nodiscard]] Status export_game(const ExportOptions& options);
[[nodiscard]] Status import_files(const ImportOptions& options);
[[nodiscard]] Status doctor(const DoctorOptions& options);
[[nodiscard]] Status join_wifi(const ServiceOptions& options);

/// Reads the command line, and runs what it asks for.
[[nodiscard]] Status obey_arguments(int argc, const char* const* argv);

}  // namespace kiroku::cli
