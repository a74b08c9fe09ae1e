#include "firmware/app/config.hpp"

#include <fstream>
#include <map>
#include <sstream>

#include <fmt/format.h>
#include <glib.h>

#include "engine/encoding.hpp"
#include "engine/errors.hpp"
#include "engine/pattern.hpp"
#include "engine/settings/settings.hpp"
#include "engine/text.hpp"
#include "firmware/app/written_value.hpp"
#include "firmware/system/descriptor.hpp"
#include "firmware/wifi/network_watch.hpp"

namespace kiroku {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_settings_file = 16 << 10U;

std::string read_small_file(const fs::path& path) {
    std::error_code failure;
    if (fs::is_directory(path, failure)) throw InputError(path.string() + ": this is a folder, not a file");
    std::ifstream file(path, std::ios::binary);
    if (!file) throw InputError(path.string() + ": " + last_error());
    std::string text(largest_settings_file + 1, '\0');
    text.resize(file.read(text.data(), std::ssize(text)).gcount());
    if (text.size() > largest_settings_file) throw InputError(path.string() + ": the file is larger than 16 KB");
    return text;
}

using Readers = std::map<std::string, std::function<void(Config&, WrittenValue)>>;

/// What only the file can set.
Readers machine_readers() {
    using C = Config&;
    using V = WrittenValue;
    return {
        {"table.name", [](C c, V v) { c.name = checked_table_name(v.text()); }},
        {"table.locked", [](C c, V v) { c.locked = v.flag(); }},
        {"table.tour", [](C c, V v) { c.has_tour = v.flag(); }},
        {"table.size", [](C c, V v) { c.size = v.board_size(); }},
        {"table.time_zone", [](C c, V v) { c.time_zone = v.time_zone(); }},
        {"camera.name", [](C c, V v) { c.camera = v.text() == "none" ? std::nullopt : std::optional(v.text()); }},
        {"camera.mains_hz",
         [](C c, V v) {
             c.mains_hertz = v.one_of({50, 60}, "50 or 60");
         }},
        {"devices.panel", [](C c, V v) { c.peripherals.panel = v.device(); }},
        {"devices.buttons", [](C c, V v) { c.peripherals.buttons = v.device(); }},
        {"devices.buzzer", [](C c, V v) { c.peripherals.buzzer = v.device(); }},
        {"network.listen", [](C c, V v) { c.listen = v.address(); }},
        {"network.port", [](C c, V v) { c.port = v.whole(0, 65535); }},
        {"network.key", [](C c, V v) { c.key = checked_key(v.text()); }},
        {"network.certificate", [](C c, V v) { c.certificate = v.path_beside(c.file); }},
        {"network.private_key", [](C c, V v) { c.private_key = v.path_beside(c.file); }},
        {"network.hotspot", [](C c, V v) { c.hotspot.wanted = v.flag(); }},
        {"network.hotspot_name", [](C c, V v) { c.hotspot.network.name = v.text_of_length(1, 32); }},
        {"network.hotspot_password", [](C c, V v) { c.hotspot.network.password = v.text_of_length(8, 63); }},
        {"network.hotspot_after", [](C c, V v) { c.hotspot.patience = v.seconds(0); }},
        {"wifi.name", [](C c, V v) { c.wifi.network.name = v.text_of_length(0, 32); }},
        {"wifi.password", [](C c, V v) { c.wifi.network.password = v.wifi_password(); }},
        {"wifi.country", [](C c, V v) { c.wifi.country = v.country(); }},
        {"storage.folder", [](C c, V v) { c.folder = v.path_beside(c.file); }},
        {"storage.pictures_mb", [](C c, V v) { c.picture_budget = std::uintmax_t{1'000'000} * v.whole(0, 1'000'000); }},
        {"program.command", [](C c, V v) { c.program.command = v.words(); }},
        {"program.seconds", [](C c, V v) { c.program.patience = v.seconds(1); }},
        {"program.thinking_seconds", [](C c, V v) { c.program.thinking = v.seconds(1); }},
        {"broker.address", [](C c, V v) { c.broker.address = parse_broker_address(v.text()); }},
        {"broker.user", [](C c, V v) { c.broker.user = v.text(); }},
        {"broker.password", [](C c, V v) { c.broker.password = v.text(); }},
        {"broker.tls", [](C c, V v) { c.broker.tls = v.flag(); }},
        {"broker.ca_file", [](C c, V v) { c.broker.ca_file = v.path_beside(c.file); }},
        {"ogs.address", [](C c, V v) { c.ogs.site = net::parse_site(v.text()); }},
        {"ogs.client_id", [](C c, V v) { c.ogs.client_id = v.text_of_length(1, 200); }},
        {"ogs.collection", [](C c, V v) { c.ogs.collection = v.whole(0, std::numeric_limits<int>::max()); }},
        {"tournament.pairings", [](C c, V v) { c.takes_pairings = v.flag(); }},
        {"tournament.director_key", [](C c, V v) { c.director_key = checked_key(v.text()); }},
    };
}

const Readers& readers() {
    static const Readers all = [] {
        Readers found = machine_readers();
        for (const Setting& setting : all_settings()) {
            if (setting.section.empty()) continue;
            found[setting.section + '.' + setting.key] = [&setting](Config& config, WrittenValue value) {
                config.house[setting.key] = value.as(setting);
            };
        }
        return found;
    }();
    return all;
}

InputError error_in(const Config& config, const toml::source_region& place, std::string_view cause) {
    return InputError{fmt::format("{}, line {}: {}", config.file.string(), place.begin.line, cause)};
}

InputError unknown_setting(const Config& config, const std::string& name, const toml::node& node) {
    const std::string key = name.substr(name.find('.') + 1);
    std::string hint;
    for (const auto& [known, read] : readers()) {
        if (known.ends_with('.' + key)) hint += (hint.empty() ? "; did you mean " : " or ") + known;
    }
    return error_in(config, node.source(), "there is no setting " + name + (hint.empty() ? "" : hint + '?'));
}

/// A program's arguments may hold a password too.
std::string shown_in_digest(const std::string& name, const toml::node& node) {
    if (name.ends_with("key") || name.ends_with("password")) return hidden_value;
    std::ostringstream text;
    text << toml::node_view(node.is_array() ? node.as_array()->front() : node);
    return text.str();
}

void read_setting(Config& config, const std::string& name, const toml::node& node) {
    const auto reader = readers().find(name);
    if (reader == readers().end()) throw unknown_setting(config, name, node);
    try {
        reader->second(config, WrittenValue(node));
        check(config.house);
        config.digest += name + " = " + shown_in_digest(name, node) + '\n';
    } catch (const InputError& error) {
        throw error_in(config, node.source(), name + ": " + error.what());
    }
}

/// A Mac's editor curls quotation marks as they are typed. No line of sound TOML has a value that matches this.
std::string with_straight_quotes(const std::string& text) {
    constexpr const char* curled =
        R"(^([\w.\s]+=\s*)(?|(?:“|”|„|«)([^"]*?)(?:“|”|»|")|"([^"]*?)(?:“|”|»))(\s*(?:#[^"]*)?)$)";
    std::istringstream lines(text);
    std::string straight;
    for (std::string line; std::getline(lines, line);) {
        const std::vector<std::string> parts = first_match(curled, line);
        straight += (parts.empty() ? line : parts[1] + '"' + parts[2] + '"' + parts[3]) + '\n';
    }
    return straight;
}

/// For the mistakes that people make, in place of the parser's words.
std::string in_plain_words(std::string_view description) {
    for (const auto& [sign, advice] : {
             std::pair{"utf-8", "the file must be saved as UTF-8"},
             {"saw '\\{'", "the file must be saved as plain text"},
             {"control characters|string: encountered end", "a closing quotation mark is missing"},
             {"escape sequence|unicode scalar", R"(between quotation marks, write \\ for a backslash)"},
             {"redefine", "this is in the file twice; take one out"},
             {"u3000|u00A0", "this line has a full-width or non-breaking space; type a plain one"},
             {"expected '='", R"(a line is either like name = "value", or starts with #)"},
         }) {
        if (!first_match(sign, description).empty()) return advice;
    }
    const char* hint = R"(anything but a plain number, true or false goes in quotes, like "6,5" or "30 min")";
    return first_match("table", description).empty() ? hint : std::string(description);
}

void read_settings(Config& config) {
    std::string text = read_small_file(config.file);
    // Some editors save as UTF-16.
    if (const auto marked = marked_encoding(text); marked && marked != "UTF-8") text = decoded(text, *marked).text;
    toml::table sections;
    try {
        sections = toml::parse(with_straight_quotes(replaced(replaced(text, "\r\n", "\n"), "\r", "\n")));
    } catch (const toml::parse_error& error) {
        throw error_in(config, error.source(), in_plain_words(error.description()));
    }
    for (const auto& [section, content] : sections) {
        const std::string prefix = lower_case(section.str());
        const toml::table* settings = content.as_table();
        if (settings == nullptr) throw unknown_setting(config, prefix, content);
        for (const auto& [key, node] : *settings) read_setting(config, prefix + '.' + lower_case(key.str()), node);
    }
}

fs::path users_folder() {
    for (const auto& [variable, below] : {std::pair{"XDG_DATA_HOME", "kiroku"}, {"HOME", ".local/share/kiroku"}}) {
        if (const char* value = std::getenv(variable); value != nullptr && *value == '/') {
            return fs::path(value) / below;
        }
    }
    return "kiroku-games";
}

}  // namespace

Config read_config(const fs::path& file, const fs::path& root) {
    Config config{.name = g_get_host_name(), .folder = users_folder()};
    std::vector files{file};
    if (file.empty()) {
        files = {root / "etc/kiroku/kiroku.toml", root / "boot/firmware/kiroku.txt"};
        std::error_code missing;
        std::erase_if(files, [&](const fs::path& usual) { return !fs::exists(usual, missing); });
    }
    for (const fs::path& each : files) {
        config.file = each;
        read_settings(config);
    }
    return config;
}

std::string page_at(const std::string& host, int port) {
    return fmt::format("http://{}:{}/", host, port);
}

std::string page_address(const Config& config, int port) {
    const std::string host = net::reachable_address(config.listen);
    return page_at(host.empty() ? "localhost" : host, port);
}

net::Tls club_tls(const Config& config) {
    if (config.certificate.empty() && config.private_key.empty()) return nullptr;
    if (config.certificate.empty()) throw InputError("network.private_key needs its network.certificate");
    return net::tls_from(config.certificate, config.private_key.empty() ? config.certificate : config.private_key);
}

net::Keys keys_of(const Config& config, const std::string& table_key) {
    if (!table_key.empty() && table_key == config.director_key) {
        throw InputError("tournament.director_key must not be the table's key, which every player can scan");
    }
    return {table_key, config.director_key};
}

std::string checked_key(std::string key) {
    if (key.empty() || key.size() > 100 || !std::ranges::all_of(key, [](char c) { return c > ' ' && c <= '~'; })) {
        throw InputError("a key has from 1 to 100 ASCII letters, digits and punctuation marks");
    }
    return key;
}

}  // namespace kiroku
