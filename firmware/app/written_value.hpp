#pragma once

#include <filesystem>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <toml++/toml.h>
#include <unicode/uloc.h>

#include "engine/errors.hpp"
#include "engine/pattern.hpp"
#include "engine/settings/settings.hpp"
#include "engine/text.hpp"
#include "engine/typed.hpp"

namespace kiroku {

/// One value of a settings file. Each way of reading it throws InputError with the form that it should have.
class WrittenValue {
public:
    explicit WrittenValue(const toml::node& node) : node_(node) {}

    [[nodiscard]] std::string text() const { return expect(node_.value_exact<std::string>(), "text in quotes"); }
    [[nodiscard]] bool flag() const { return expect(node_.value_exact<bool>(), "true or false"); }
    [[nodiscard]] double number() const {
        return expect(node_.is_number() ? node_.value<double>() : std::nullopt, "a number");
    }

    [[nodiscard]] int whole(int lowest, int highest) const {
        const auto value = node_.value_exact<std::int64_t>();
        return static_cast<int>(expect(value >= lowest && value <= highest ? value : std::nullopt,
                                       fmt::format("a whole number from {} to {}", lowest, highest)));
    }

    /// Up to an hour.
    [[nodiscard]] Seconds seconds(int fewest) const {
        if (!node_.is_string()) return Seconds(whole(fewest, 3600));
        const std::optional<Seconds> length = parse_duration(text());
        return expect(length >= Seconds(fewest) && length <= Seconds(3600) ? length : std::nullopt,
                      R"(a time of up to an hour, like 90 or "2 min")");
    }

    [[nodiscard]] SettingValue as(const Setting& setting) const {
        if (node_.is_string()) return expect(typed_value(setting, text()), english(form_of(setting)));
        switch (setting.kind) {
            case Setting::Kind::flag: return flag();
            case Setting::Kind::whole: return expect(integer(), "a whole number");
            case Setting::Kind::number: return number();
            case Setting::Kind::text: break;
        }
        return text();
    }

    [[nodiscard]] int one_of(const std::vector<int>& choices, const std::string& form) const {
        const std::optional<int> value = integer();
        return expect(std::ranges::count(choices, value) > 0 ? value : std::nullopt, form);
    }

    [[nodiscard]] int board_size() const {
        const auto size = node_.is_string() ? typed_size(text()) : node_.value<int>();
        return expect(std::ranges::count(standard_sizes, size) > 0 ? size : std::nullopt, "9, 13 or 19");
    }

    [[nodiscard]] std::vector<std::string> words() const {
        const toml::array* list = node_.as_array();
        if (list == nullptr || list->empty()) throw InputError(R"(it must be a list, like ["gnugo", "--mode", "gtp"])");
        std::vector<std::string> all;
        for (const toml::node& item : *list) all.push_back(WrittenValue(item).text());
        return all;
    }

    [[nodiscard]] std::optional<std::filesystem::path> device() const {
        const std::string said = text();
        if (said == "none") return std::nullopt;
        if (said == "auto") return "";
        return expect(said.starts_with('/') ? std::optional(said) : std::nullopt, R"("auto", "none" or a path from /)");
    }

    [[nodiscard]] std::string text_of_length(std::size_t shortest, std::size_t longest) const {
        const std::string said = text();
        return expect(said.size() >= shortest && said.size() <= longest ? std::optional(said) : std::nullopt,
                      fmt::format("from {} to {} bytes long", shortest, longest));
    }

    [[nodiscard]] std::filesystem::path path_beside(const std::filesystem::path& file) const {
        return file.parent_path() / text_of_length(1, 4000);
    }

    [[nodiscard]] std::string address() const {
        const std::string said = text();
        in_addr parsed{};
        return expect(inet_pton(AF_INET, said.c_str(), &parsed) == 1 ? std::optional(said) : std::nullopt,
                      "an IPv4 address, such as 0.0.0.0 for all");
    }

    /// Empty for a network that is open. A backslash that was meant as itself may have become a tab.
    [[nodiscard]] std::string wifi_password() const {
        const std::string said = text().empty() ? "" : text_of_length(8, 64);
        return expect(first_match("[\\x00-\\x1f]", said).empty() ? std::optional(said) : std::nullopt,
                      R"(written with \\ for a backslash)");
    }

    /// Or empty.
    [[nodiscard]] std::string country() const {
        const std::string said = lower_case(trimmed(text()));
        std::optional<std::string> found = said.empty() ? std::optional(said) : std::nullopt;
        for (const char* const* code = uloc_getISOCountries(); *code != nullptr; ++code) {
            if (lower_case(*code) == (said == "uk" ? "gb" : said)) found = *code;
        }
        return expect(found, R"(a country's two letters, like "GB", "JP" or "US")");
    }

    [[nodiscard]] std::string time_zone() const {
        const std::string said = replaced(trimmed(text()), " ", "_");
        std::error_code missing;
        const bool is_known = !first_match(R"(^[A-Z][\w/+-]*$)", said).empty() &&
                              std::filesystem::is_regular_file("/usr/share/zoneinfo/" + said, missing);
        return expect(is_known ? std::optional(said) : std::nullopt,
                      R"(a zone like "Asia/Tokyo" or "America/New_York")");
    }

private:
    template <typename T>
    static T expect(std::optional<T> value, const std::string& form) {
        if (!value) throw InputError("it must be " + form);
        return *std::move(value);
    }

    [[nodiscard]] std::optional<int> integer() const { return node_.is_integer() ? node_.value<int>() : std::nullopt; }

    const toml::node& node_;
};

}  // namespace kiroku
