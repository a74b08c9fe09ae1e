#include <CLI/CLI.hpp>

#include "engine/input_error.hpp"
#include "engine/referee/settings.hpp"
#include "firmware/cli/subcommands.hpp"

namespace kiroku::cli {
namespace {

std::string rule_ids() {
    std::string list;
    for (const Rules& rules : rules::all) list += (list.empty() ? "" : ", ") + std::string(rules.id);
    return list;
}

void add_game_options(CLI::App& app, GameOptions& options) {
    command::Settings& settings = options.settings;
    const auto set_rules = [&settings](const std::string& name) {
        settings.rules = rules::named(name);
        if (!settings.rules) throw CLI::ValidationError("--rules", name + " is not one of " + rule_ids());
    };
    app.add_option_function<std::string>("--rules", set_rules, rule_ids());
    app.add_option("--komi", settings.komi, "White's extra points; by default they follow the rules and handicap");
    app.add_option("--handicap", settings.handicap, "Black's handicap stones");
    app.add_option("--size", options.size, "The board's size, if the camera should look for no other")
        ->check(CLI::IsMember(standard_sizes));
    app.add_option("--black", settings.names.black, "Black's name");
    app.add_option("--white", settings.names.white, "White's name");
    app.parse_complete_callback([&settings] { static_cast<void>(amended(Terms(), settings)); });
}

void add_mode_option(CLI::App& app, GameOptions& options) {
    const auto set_mode = [&options](const std::string& name) {
        options.settings.mode = mode_named(name);
        if (!options.settings.mode) {
            throw CLI::ValidationError("--mode", name + " is not one of club, teaching, record-only");
        }
    };
    app.add_option_function<std::string>("--mode", set_mode, "club, teaching or record-only");
}

CLI::App* add_batch(CLI::App& parent, const char* name, const char* purpose, const char* files, BatchOptions& options) {
    CLI::App* app = parent.add_subcommand(name, purpose);
    app->add_option("FILE", options.files, files)->required();
    app->add_flag("--json", options.json, "Print a line of JSON for each file");
    add_game_options(*app, options.game);
    return app;
}

CLI::App* add_record(CLI::App& parent, RecordOptions& options) {
    CLI::App* app = parent.add_subcommand("record", "Write down the games in a video or a folder of photos");
    app->add_option("SOURCE", options.source, "A video, or a folder of photos in name order")->required();
    app->add_option("-o,--output", options.output, "The SGF file to write")->required();
    app->add_option("--events", options.events, "Also write what the players would have been told, as lines of JSON");
    app->add_flag("--time-lapse", options.time_lapse,
                  "The video's frames were taken seconds apart, so each is read as a photo");
    add_game_options(*app, options.game);
    add_mode_option(*app, options.game);
    return app;
}

CLI::App* add_score(CLI::App& parent, ScoreOptions& options) {
    CLI::App* app = add_batch(parent, "score", "Count a finished game", "SGF files or photos", options.batch);
    app->add_option("--dead", options.dead, "auto, none, or one point of each dead chain: D4,Q16")
        ->capture_default_str();
    app->add_option("--black-prisoners", options.prisoners.black, "Stones that Black has captured, for a photo")
        ->check(CLI::Range(0, 999));
    app->add_option("--white-prisoners", options.prisoners.white, "Stones that White has captured, for a photo")
        ->check(CLI::Range(0, 999));
    return app;
}

CLI::App* add_demo(CLI::App& parent, DemoOptions& options) {
    CLI::App* app = parent.add_subcommand("demo", "Watch a simulated table in the browser");
    app->add_option("--port", options.port, "The port to serve on; 0 takes any free one")
        ->check(CLI::Range(0, 65535))
        ->capture_default_str();
    app->add_option("--key", options.key, "The key for commands and pictures; by default a random one");
    app->add_option("-o,--output", options.output,
                    "The SGF file to save the games in; by default a new kiroku-demo.sgf");
    app->add_option("--seed", options.seed, "Chooses the games and the room")->capture_default_str();
    app->add_option("--speed", options.speed, "How many times faster than life to play")
        ->check(CLI::Range(0.1, 100.0))
        ->capture_default_str();
    add_game_options(*app, options.game);
    add_mode_option(*app, options.game);
    return app;
}

}  // namespace

Status run(int argc, const char* const* argv) {
    CLI::App app("Kiroku records games of Go from a real board.", "kiroku");
    app.set_version_flag("--version", "kiroku " KIROKU_VERSION);
    app.require_subcommand(0, 1);

    RecordOptions record_options;
    BatchOptions batch_options;
    ScoreOptions score_options;
    DemoOptions demo_options;
    const CLI::App* recording = add_record(app, record_options);
    const CLI::App* scanning =
        add_batch(app, "scan", "Read the position in a photo", "JPEG, PNG or WebP photos", batch_options);
    const CLI::App* checking =
        add_batch(app, "check", "Replay a game and list its illegal moves", "SGF files", batch_options);
    const CLI::App* scoring = add_score(app, score_options);
    const CLI::App* showing = add_demo(app, demo_options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Status::fine : Status::bad_input;
    }

    if (recording->parsed()) return record(record_options);
    if (scanning->parsed()) return scan(batch_options);
    if (checking->parsed()) return check(batch_options);
    if (scoring->parsed()) return score(score_options);
    if (showing->parsed()) return demo(demo_options);
    std::cerr << app.help();
    return Status::bad_input;
}

}  // namespace kiroku::cli
