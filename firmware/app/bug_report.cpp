#include "firmware/app/bug_report.hpp"

#include <fmt/format.h>

#include "engine/text.hpp"
#include "firmware/export/evidence_pack.hpp"
#include "firmware/export/zip.hpp"
#include "firmware/system/process.hpp"

namespace kiroku {
namespace {

/// Or why it printed nothing.
std::string output_of(const std::vector<std::string>& command) {
    try {
        return fmt::format("{}\n", fmt::join(lines_from(command), "\n"));
    } catch (const ProgramError& error) {
        return fmt::format("{}: {}\n", command.front(), error.what());
    }
}

/// Only some programs' lines are taken, since others, such as sudo's, may hold anything.
std::string journal_of(std::vector<std::string> matches) {
    matches.insert(matches.begin(), {"journalctl", "--no-pager", "--output=short-iso", "--lines=2000"});
    return output_of(matches);
}

std::string machine() {
    return "kiroku " KIROKU_VERSION "\n" + output_of({"uname", "-srm"}) +
           output_of({"grep", "-hsa", "-e", "^PRETTY_NAME", "-e", "^Model", "-e", "^MemTotal", "/etc/os-release",
                      "/proc/cpuinfo", "/proc/meminfo"}) +
           output_of({"dpkg-query", "--show", "libcamera[0-9]*", "network-manager*"});
}

std::string without_secrets(std::string text, const Config& config) {
    std::array secrets{config.key, config.director_key, config.hotspot.network.password, config.wifi.network.password,
                       config.broker.password};
    // One may be a part of another.
    std::ranges::sort(secrets, std::greater(), [](const std::string& secret) { return secret.size(); });
    for (const std::string& secret : secrets) {
        if (!secret.empty()) text = replaced(text, secret, hidden_value);
    }
    return text;
}

std::string evidence_file(const StoredGame& game, const std::filesystem::path& folder) {
    const Evidence evidence(folder);
    const auto chunks = GameFile(GameFile::in(folder), GameFile::Use::read).inputs(game.uid);
    return packed(evidence_of(game, chunks, evidence), evidence);
}

}  // namespace

std::string bug_report(const Config& config, const std::vector<Finding>& findings,
                       const std::optional<StoredGame>& game) {
    ZipWriter zip;
    const auto add = [&](const char* name, const std::string& text) { zip.add(name, without_secrets(text, config)); };
    std::string lines;
    for (const Finding& finding : findings) lines += text_of(finding);
    add("doctor.txt", lines);
    add("machine.txt", machine());
    add("settings.txt", config.digest);
    add("kiroku.log", journal_of({"--unit=kiroku.service", "--unit=kiroku-wifi.service"}));
    add("network.log", journal_of({"--unit=NetworkManager.service", "--unit=wpa_supplicant.service"}));
    add("kernel.log", journal_of({"_TRANSPORT=kernel"}));
    try {
        if (game) {
            zip.add(fmt::format("game-{}{}", number_of(game->id), pack_extension), evidence_file(*game, config.folder));
        }
    } catch (const DiskError& error) {
        add("no-game.txt", error.what());
    }
    return zip.finish();
}

}  // namespace kiroku
