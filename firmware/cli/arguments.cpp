#include <CLI/CLI.hpp>

#include "engine/encoding.hpp"
#include "engine/errors.hpp"
#include "engine/settings/settings.hpp"
#include "engine/text.hpp"
#include "engine/typed.hpp"
#include "firmware/app/config.hpp"
#include "firmware/cli/subcommands.hpp"

namespace kiroku::cli {
namespace {

/// Refuses an option's text with the InputError that `parse` throws.
template <typename Parse>
CLI::Validator parsed_by(Parse parse) {
    return {[parse](const std::string& text) -> std::string {
                try {
                    static_cast<void>(parse(text));
                    return "";
                } catch (const InputError& error) {
                    return error.what();
                }
            },
            ""};
}

/// Lets an option's number be typed in any way that `read` takes.
template <typename Read>
CLI::Validator typed_as(Read read, const std::string& form) {
    return {[=](std::string& text) {
                const auto number = read(text);
                if (number) text = number_text(*number);
                return number ? "" : "it must be " + form;
            },
            ""};
}

std::optional<double> typed_seconds(const std::string& typed) {
    const std::optional<Seconds> length = parse_duration(typed);
    return length ? length->count() : typed_number(typed);
}

void add_setting(CLI::App& app, const Setting& setting, Settings& settings) {
    const std::string flag = "--" + setting.key;
    const auto take = [&setting, &settings, flag](const std::string& typed) {
        try {
            const std::optional<SettingValue> value = typed_value(setting, typed);
            if (!value) throw InputError("it must be " + english(form_of(setting)));
            settings[setting.key] = *value;
            kiroku::check(settings);
        } catch (const InputError& error) {
            throw CLI::ValidationError(flag, error.what());
        }
    };
    app.add_option_function<std::string>(flag, take, setting.help)
        ->type_name(setting.kind == Setting::Kind::text ? "TEXT" : "NUMBER");
}

void add_settings(CLI::App& app, Setting::Option which, Settings& settings) {
    for (const Setting& setting : all_settings()) {
        if (setting.option == which) add_setting(app, setting, settings);
    }
}

void add_game_options(CLI::App& app, GameOptions& options) {
    add_settings(app, Setting::Option::about_a_game, options.settings);
    app.add_option("--size", options.size, "The board's size, if the camera should look for no other")
        ->transform(typed_as(typed_size, "a square board, like 9 or 9x9"))
        ->check(CLI::IsMember(standard_sizes));
}

/// For subcommands that read SGF.
void add_encoding_option(CLI::App& app, GameOptions& options) {
    const auto known = [](const std::string& name) {
        if (!is_encoding(name)) {
            throw InputError(name + " is not an encoding, like utf-8, gbk, big5, shift_jis or euc-kr");
        }
    };
    app.add_option("--encoding", options.encoding, "The encoding of an SGF file that does not say, such as big5")
        ->check(parsed_by(known));
}

/// For subcommands that watch a game being played.
void add_play_options(CLI::App& app, GameOptions& options) {
    add_game_options(app, options);
    add_settings(app, Setting::Option::watching_a_game, options.settings);
}

void add_settings_option(CLI::App& app, ServiceOptions& options) {
    app.add_option("--settings", options.settings_file,
                   "The settings file; by default /etc/kiroku/kiroku.toml, and then a card's kiroku.txt");
}

void add_storage_options(CLI::App& app, ServiceOptions& options) {
    add_settings_option(app, options);
    app.add_option("--data-dir", options.folder, "The folder in which games are kept");
}

void add_server_options(CLI::App& app, ServiceOptions& options) {
    add_storage_options(app, options);
    app.add_option("--port", options.port, "The port to serve on; 0 takes any free one")->check(CLI::Range(0, 65535));
    app.add_option("--listen", options.listen, "The address to serve on; by default all")->check(CLI::ValidIPV4);
    app.add_option("--broker", options.broker, "The MQTT broker, as HOST:PORT")->check(parsed_by(parse_broker_address));
}

void add_key_option(CLI::App& app, std::string& key) {
    app.add_option("--key", key, "The key for commands and pictures; by default a random one")
        ->check(parsed_by(checked_key));
}

void add_speed_option(CLI::App& app, double& speed) {
    app.add_option("--speed", speed, "How many times faster than life to play")
        ->transform(typed_as(typed_number, "a number, like 2.5"))
        ->check(CLI::Range(0.1, 100.0))
        ->capture_default_str();
}

CLI::App* add_batch(CLI::App& parent, const char* name, const char* purpose, const char* files, BatchOptions& options) {
    CLI::App* app = parent.add_subcommand(name, purpose);
    app->add_option("FILE", options.files, files)->required();
    app->add_flag("--json", options.json, "Print a line of JSON for each file");
    add_game_options(*app, options.game);
    return app;
}

CLI::App* add_record(CLI::App& parent, RecordOptions& options) {
    CLI::App* app = parent.add_subcommand("record", "Write down the games in videos or photos");
    app->add_option("SOURCE", options.sources,
                    "Videos, photos or a folder of either, which are one recording; or a .kiroku file to replay")
        ->required();
    app->add_option("-o,--output", options.output, "The file to write: .sgf, .pdf, .svg or .png")->required();
    app->add_option("--events", options.events, "Also write what the players would have been told, as lines of JSON");
    CLI::Option* time_lapse = app->add_flag_callback(
        "--time-lapse", [&options] { options.time_lapse = true; },
        "Read each of the video's frames as a photo, even if it does not look like a time-lapse");
    app->add_flag_callback(
           "--no-time-lapse", [&options] { options.time_lapse = false; },
           "Read the video as it plays, even if it looks like a time-lapse")
        ->excludes(time_lapse);
    add_play_options(*app, options.game);
    return app;
}

CLI::App* add_score(CLI::App& parent, ScoreOptions& options) {
    CLI::App* app = add_batch(parent, "score", "Count a finished game", "SGF files or photos", options.batch);
    add_encoding_option(*app, options.batch.game);
    app->add_option(
        "--dead", options.dead,
        "auto, none, or one point of each dead chain: D4,Q16. By default as the file marks them, or else auto");
    app->add_option("--black-prisoners", options.prisoners.black, "Stones that Black has captured, for a photo")
        ->transform(typed_as(typed_whole, "a whole number, like 12"))
        ->check(CLI::Range(0, 999));
    app->add_option("--white-prisoners", options.prisoners.white, "Stones that White has captured, for a photo")
        ->transform(typed_as(typed_whole, "a whole number, like 12"))
        ->check(CLI::Range(0, 999));
    return app;
}

CLI::App* add_demo(CLI::App& parent, DemoOptions& options) {
    CLI::App* app = parent.add_subcommand("demo", "Watch a simulated table in the browser");
    app->add_option("--port", options.port, "The port to serve on; 0 takes any free one")
        ->check(CLI::Range(0, 65535))
        ->capture_default_str();
    add_key_option(*app, options.key);
    app->add_option("-o,--output", options.output,
                    "The file to save the games in: .sgf, .pdf, .svg or .png; by default a new kiroku-demo.sgf");
    app->add_option("--seed", options.seed, "Chooses the games and the room")->capture_default_str();
    add_speed_option(*app, options.speed);
    add_play_options(*app, options.game);
    return app;
}

CLI::App* add_run(CLI::App& parent, RunOptions& options) {
    CLI::App* app = parent.add_subcommand("run", "Be the table: camera, display, buttons and page");
    CLI::Option* source = app->add_option("--source", options.source,
                                          "A video, or a folder of photos or videos, to play in place of the camera");
    app->add_flag("--no-camera", options.no_camera, "Use no camera, panel, buttons or buzzer, and only serve phones")
        ->excludes(source);
    add_speed_option(*app, options.speed);
    add_server_options(*app, options.service);
    add_key_option(*app, options.service.key);
    app->add_option("--table", options.service.table, "The table's name in the hall")
        ->check(parsed_by(checked_table_name));
    add_play_options(*app, options.game);
    return app;
}

CLI::App* add_hall(CLI::App& parent, HallOptions& options) {
    CLI::App* app = parent.add_subcommand("hall", "Show and collect every table's games");
    add_server_options(*app, options.service);
    app->add_option("--delay", options.delay, "Show everything this many seconds late")
        ->transform(typed_as(typed_seconds, "a time, like 90 or 5 min"))
        ->check(CLI::Range(0.0, 3600.0));
    return app;
}

CLI::App* add_ogs_login(CLI::App& parent, OgsLoginOptions& options) {
    CLI::App* app = parent.add_subcommand("ogs-login", "Log a hall in at OGS, in this computer's browser");
    add_storage_options(*app, options.service);
    app->add_option("--port", options.port, "The port to which OGS sends the browser back")
        ->check(CLI::Range(0, 65535))
        ->capture_default_str();
    app->add_flag("--forget", options.forget, "Log out instead");
    return app;
}

CLI::App* add_games(CLI::App& parent, GamesOptions& options) {
    CLI::App* app = parent.add_subcommand("games", "List the stored games, newest first");
    app->add_flag("--json", options.json, "Print a line of JSON for each game");
    app->add_option("--player", options.player, "Only games with this in a player's name");
    add_storage_options(*app, options.service);
    return app;
}

CLI::App* add_export(CLI::App& parent, ExportOptions& options) {
    CLI::App* app = parent.add_subcommand("export", "Write a game as SGF, or as a printed record");
    app->add_option("GAME", options.game, "A stored game's id, an SGF file, or a photo of a position")->required();
    app->add_option("-o,--output", options.output,
                    "The file to write: .sgf, .pdf, .svg, .png, or .kiroku for a bug report")
        ->required();
    app->add_option("--language", options.language, "Of a print: " + language_tags());
    add_storage_options(*app, options.service);
    add_game_options(*app, options.changes);
    add_encoding_option(*app, options.changes);
    return app;
}

CLI::App* add_import(CLI::App& parent, ImportOptions& options) {
    CLI::App* app = add_batch(
        parent, "import", "Add the games in videos, photos, SGF files or backups to the stored ones",
        "Videos, SGF files, backups, photos of one game, or folders that each hold a recording", options.batch);
    add_encoding_option(*app, options.batch.game);
    add_storage_options(*app, options.service);
    return app;
}

CLI::App* add_doctor(CLI::App& parent, DoctorOptions& options) {
    CLI::App* app = parent.add_subcommand("doctor", "Check each part of the installation");
    app->add_flag("--json", options.json, "Print a line of JSON for each check");
    add_storage_options(*app, options.service);
    return app;
}

CLI::App* add_join_wifi(CLI::App& parent, ServiceOptions& options) {
    CLI::App* app = parent.add_subcommand("join-wifi", "Give NetworkManager the Wi-Fi that the settings name");
    add_settings_option(*app, options);
    return app;
}

CLI::App* add_scan(CLI::App& parent, BatchOptions& options) {
    return add_batch(parent, "scan", "Read the position in a photo", "JPEG, HEIC, PNG or WebP photos", options);
}

CLI::App* add_check(CLI::App& parent, BatchOptions& options) {
    CLI::App* app = add_batch(parent, "check", "Replay a game and list its illegal moves", "SGF files", options);
    add_encoding_option(*app, options.game);
    return app;
}

struct Subcommand {
    const CLI::App* app;
    std::function<Status()> run;
};

template <typename Options>
Subcommand offer(CLI::App& parent, CLI::App* (*add)(CLI::App&, Options&), Status (*run)(const Options&)) {
    const auto options = std::make_shared<Options>();
    return {add(parent, *options), [options, run] { return run(*options); }};
}

}  // namespace

Status obey_arguments(int argc, const char* const* argv) {
    CLI::App app("Kiroku records games of Go from a real board.", "kiroku");
    app.set_version_flag("--version", "kiroku " KIROKU_VERSION);
    app.require_subcommand(0, 1);

    const std::array subcommands{offer(app, add_run, run),
                                 offer(app, add_demo, demo),
                                 offer(app, add_record, record),
                                 offer(app, add_scan, scan),
                                 offer(app, add_check, check),
                                 offer(app, add_score, score),
                                 offer(app, add_games, games),
                                 offer(app, add_export, export_game),
                                 offer(app, add_import, import_files),
                                 offer(app, add_doctor, doctor),
                                 offer(app, add_hall, hall),
                                 offer(app, add_ogs_login, ogs_login),
                                 offer(app, add_join_wifi, join_wifi)};
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Status::fine : Status::bad_input;
    }

    for (const Subcommand& subcommand : subcommands) {
        if (subcommand.app->parsed()) return subcommand.run();
    }
    std::cerr << app.help();
    return Status::bad_input;
}

}  // namespace kiroku::cli
