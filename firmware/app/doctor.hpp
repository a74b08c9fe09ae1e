#pragma once

#include "firmware/app/config.hpp"
#include "firmware/json/values.hpp"

namespace kiroku {

struct Finding {
    std::string check;
    std::string found;
    std::string remedy;  ///< For someone at a terminal. Empty if all is well.
    Phrase title;
    Phrase advice;  ///< For someone with only a phone and the card's settings file.

    [[nodiscard]] bool is_well() const { return remedy.empty(); }
};

/// Gives what it found, or throws an Error with what is wrong.
using Probe = std::function<std::string()>;

/// What a table that is running must look at in another way than the command line does.
struct Probes {
    Probe settings;  ///< It runs first, and may fill in the Config.
    Probe camera;    ///< It runs only if one is fitted.
};

/// Checks each part of the installation, which may take a minute.
void examine(const Config& config, const Probes& probes, const std::function<void(const Finding&)>& take);

/// What `Probes::settings` finds when they have been read.
[[nodiscard]] std::string settings_read(const Config& config);

/// A line, and another for any remedy.
[[nodiscard]] std::string text_of(const Finding& finding);
[[nodiscard]] Json json_of(const Finding& finding);

/// For the page.
[[nodiscard]] Json json_of(const Finding& finding, Language language);

}  // namespace kiroku
