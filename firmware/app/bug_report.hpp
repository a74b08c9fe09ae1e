#pragma once

#include "firmware/app/doctor.hpp"
#include "firmware/store/library.hpp"

namespace kiroku {

/// A ZIP of the findings, the machine, the settings, the logs and a game's evidence, with none of the keys and
/// passwords that `config` has.
[[nodiscard]] std::string bug_report(const Config& config, const std::vector<Finding>& findings,
                                     const std::optional<StoredGame>& game);

}  // namespace kiroku
