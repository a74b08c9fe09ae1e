#include "firmware/devices/camera_mode.hpp"

#include <algorithm>
#include <charconv>
#include <functional>

namespace kiroku {
namespace {

bool is_within_a_fiftieth(double value, double of) {
    return std::abs(value - of) <= of / 50;
}

/// The 10 of "SRGGB10_CSI2P", or of "R10" for a sensor without colour. It is 0 for a format that is not raw.
int raw_bits(std::string_view format) {
    const auto digits = std::min(format.find_first_of("0123456789"), format.size());
    const std::string_view order = format.substr(0, digits);
    int bits = 0;
    if (order == "R" || (order.size() == 5 && order.starts_with('S'))) {
        std::from_chars(format.data() + digits, format.data() + format.size(), bits);
    }
    return bits;
}

}  // namespace

std::optional<SensorMode> full_view_mode(const std::vector<ListedSize>& raw, cv::Size active) {
    // A list does not say which modes are crops. One of half the size joins pixels in fours, and is quicker.
    for (const cv::Size wanted : {active / 2, active}) {
        std::vector<SensorMode> modes;
        for (const auto& [format, size] : raw) {
            if (raw_bits(format) > 0 && is_within_a_fiftieth(size.width, wanted.width) &&
                is_within_a_fiftieth(size.height, wanted.height)) {
                modes.push_back({size, raw_bits(format)});
            }
        }
        if (modes.empty()) continue;
        constexpr int enough_bits = 10;
        return std::ranges::min(modes, {}, [](const SensorMode& mode) {
            return std::pair(mode.bits < enough_bits, std::abs(mode.bits - enough_bits));
        });
    }
    return std::nullopt;
}

std::optional<ListedSize> full_view_output(std::vector<ListedSize> outputs) {
    // USB 2 carries only a few large pictures a second unless they are compressed, and libcamera lists no rates.
    const auto is_compressed = [](const ListedSize& output) { return output.format == "MJPEG"; };
    if (std::ranges::any_of(outputs, is_compressed)) std::erase_if(outputs, std::not_fn(is_compressed));
    if (outputs.empty()) return std::nullopt;

    // A size of another shape than the largest is cut from it.
    const auto area = [](const ListedSize& output) { return output.size.area(); };
    const double shape = std::ranges::max(outputs, {}, area).size.aspectRatio();
    std::erase_if(outputs,
                  [&](const ListedSize& output) { return !is_within_a_fiftieth(output.size.aspectRatio(), shape); });

    // A larger picture costs more to decode, so it must show clearly more once it is halved.
    const auto detail = [](const ListedSize& output) { return halved_to_fit(output.size).width; };
    const int most_detail = detail(std::ranges::max(outputs, {}, detail));
    std::erase_if(outputs, [&](const ListedSize& output) { return 10 * detail(output) < 9 * most_detail; });
    return std::ranges::min(outputs, {}, area);
}

cv::Size halved_to_fit(cv::Size size) {
    constexpr int widest_picture = 1400;
    while (size.width > widest_picture) size /= 2;
    return size;
}

}  // namespace kiroku
