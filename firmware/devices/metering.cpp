#include "firmware/devices/metering.hpp"

#include <opencv2/imgproc.hpp>

namespace kiroku {
namespace {

constexpr Seconds controls_take{1};
constexpr Seconds exposure_takes{2.5};
constexpr Seconds settling_takes{8};
constexpr Seconds between_moves{3};
constexpr Seconds without_board_for{15};
constexpr int steady_for_frames = 10;

bool has_drifted(const cv::Scalar& before, const cv::Scalar& now) {
    constexpr double most_drift = 0.15;
    constexpr double noise = 2;
    return std::ranges::any_of(std::array{0, 1, 2}, [&](int channel) {
        return std::abs(now[channel] - before[channel]) > noise + most_drift * before[channel];
    });
}

/// Whether the brightness and each colour are within a hundredth. What a camera does not report cannot differ.
bool is_alike(const Exposure& one, const Exposure& other) {
    const auto levels = [](const Exposure& exposure) {
        const auto [red, blue] = exposure.colour_gains.value_or(std::array{1.F, 1.F});
        return std::array{static_cast<float>(exposure.microseconds.value_or(1)) * exposure.gain.value_or(1), red, blue};
    };
    return std::ranges::equal(levels(one), levels(other), [](float a, float b) { return std::abs(a - b) <= a / 100; });
}

}  // namespace

std::optional<Controls> Metering::follow(const Capture& capture, bool has_board, Seconds now) {
    constexpr double motion_level = 24;
    cv::Mat sampled;
    cv::Mat thumbnail;
    cv::resize(capture.picture, sampled, {128, 96}, 0, 0, cv::INTER_NEAREST);
    cv::resize(sampled, thumbnail, {32, 24}, 0, 0, cv::INTER_AREA);
    if (thumbnail_.empty() || cv::norm(thumbnail, thumbnail_, cv::NORM_INF) > motion_level) {
        thumbnail_ = thumbnail;
        moved_at_ = now;
    }
    if (has_board) had_board_at_ = now;

    if (stage_ == Stage::new_camera) return settle(true, now);
    if (stage_ == Stage::settling) {
        if (now - since_ < controls_take || !is_alike(steady_at_, capture.exposure)) {
            steady_at_ = capture.exposure;
            steady_frames_ = 0;
        } else {
            ++steady_frames_;
        }
        if (!has_settled(capture, now)) return std::nullopt;
        stage_ = Stage::held;
        since_ = now;
        held_colour_.reset();
        return without_flicker(capture.exposure);
    }
    if (now - since_ < controls_take) return std::nullopt;
    if (!held_colour_) held_colour_ = cv::mean(thumbnail);
    if (now - moved_at_ < between_moves) return std::nullopt;
    // With no board, the camera may have been focused on something else.
    const bool is_lost = now - std::max(had_board_at_, since_) >= without_board_for;
    if (is_lost || has_drifted(*held_colour_, cv::mean(thumbnail))) return settle(is_lost, now);
    return std::nullopt;
}

Controls Metering::settle(bool focus, Seconds now) {
    stage_ = Stage::settling;
    since_ = now;
    steady_frames_ = 0;
    return Automatic{focus, flicker_microseconds_};
}

/// A Pi says that it has converged while its exposure still creeps, and says nothing of its white balance.
bool Metering::has_settled(const Capture& capture, Seconds now) const {
    const Seconds waited = now - since_;
    const bool is_exposed = steady_frames_ >= steady_for_frames && (capture.converged || waited >= exposure_takes);
    return waited >= settling_takes || (is_exposed && !capture.focusing && now - moved_at_ >= controls_take);
}

/// The camera stops avoiding flicker once it is held, so the time is made a whole number of the lamps' periods.
Exposure Metering::without_flicker(Exposure exposure) const {
    if (!exposure.microseconds || !exposure.gain) return exposure;
    // A sensor rounds a time down to whole lines.
    const int periods = (*exposure.microseconds + flicker_microseconds_ / 20) / flicker_microseconds_;
    if (periods == 0) return exposure;
    *exposure.gain *= static_cast<float>(*exposure.microseconds) / static_cast<float>(periods * flicker_microseconds_);
    exposure.microseconds = periods * flicker_microseconds_;
    return exposure;
}

}  // namespace kiroku
