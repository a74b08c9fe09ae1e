#include <iostream>

#include "engine/input_error.hpp"
#include "engine/referee/settings.hpp"
#include "firmware/cli/subcommands.hpp"
#include "firmware/net/routes.hpp"
#include "firmware/net/server.hpp"
#include "firmware/store/output_file.hpp"
#include "firmware/table/simulated_camera.hpp"

namespace kiroku::cli {
namespace {

/// For the address that is printed.
std::string percent_encoded(std::string_view text) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string encoded;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        encoded += std::isalnum(byte) != 0 ? std::string{c} : std::string{'%', digits[byte / 16], digits[byte % 16]};
    }
    return encoded;
}

}  // namespace

Status demo(const DemoOptions& options) {
    constexpr float mishaps = 0.12F;
    if (!std::ranges::all_of(options.key, [](char c) { return c > ' ' && c <= '~'; })) {
        throw InputError("--key: use ASCII letters, digits and punctuation");
    }
    const std::string key = options.key.empty() ? net::random_key() : options.key;
    const std::filesystem::path output =
        options.output.empty() ? unused_path("kiroku-demo.sgf", "next") : std::filesystem::path(options.output);
    check_writable(output);

    const command::Settings& settings = options.game.settings;
    const Terms terms = amended(Terms(), settings);
    const sim::Plot plot{.size = options.game.size.value_or(9),
                         .seed = options.seed,
                         .mishaps = mishaps,
                         .rules = terms.rules,
                         .handicap = terms.handicap};
    net::Server server(options.port);
    LiveTable table({.terms = terms, .preferences = amended(Preferences(), settings), .seed = options.seed},
                    simulated_camera(plot, options.speed), output);
    std::cout << "Open http://localhost:" << server.port() << "/#key=" << percent_encoded(key)
              << "\nThe games are saved in " << output.string() << ". Ctrl-C stops the demo." << std::endl;
    server.run(net::table_routes(table, key));
    return Status::fine;
}

}  // namespace kiroku::cli
