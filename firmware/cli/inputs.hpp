#pragma once

#include "engine/text.hpp"
#include "engine/warnings.hpp"
#include "firmware/app/config.hpp"
#include "firmware/cli/subcommands.hpp"
#include "firmware/import/photo_file.hpp"
#include "firmware/store/backup.hpp"
#include "vision/input/footage.hpp"

// These throw an Error with the cause.
namespace kiroku::cli {

/// The settings file, as amended by the options. Its time zone becomes that of the process.
[[nodiscard]] Config load_config(const ServiceOptions& service, const GameOptions& game = {});

/// The same, with a folder of its own, so that a hall can run beside a table.
[[nodiscard]] Config load_hall_config(const ServiceOptions& service);

/// Prints the page's address with `suffix`, and where the games are kept.
void announce(const Config& config, int port, const std::string& suffix = "");

/// What to call a recording in a message.
[[nodiscard]] std::string name_of(const std::vector<std::string>& sources);

/// Prints what is assumed or passed over, whether or not anything is found.
[[nodiscard]] vision::Footage load_footage(const std::vector<std::string>& sources);

}  // namespace kiroku::cli
