#include <deque>

#include "firmware/devices/buzzer.hpp"
#include "firmware/devices/live_camera.hpp"
#include "firmware/devices/panel.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/scratch.hpp"
#include "vision/input/pixel_converter.hpp"

namespace kiroku::test {
namespace {

class Lamp : public testing::Test {
protected:
    /// Shows the camera a plain picture for some seconds, and gives the controls that were asked for.
    std::vector<Controls> shine(double level, int seconds, double flutter = 0) {
        std::vector<Controls> asked;
        for (int frame = 0; frame < 10 * seconds; ++frame) {
            capture.picture = cv::Mat(48, 64, CV_8UC3, cv::Scalar::all(level + flutter * (frame % 2)));
            if (const auto controls = metering_.follow(capture, has_board, 0.1 * Seconds(frames_++))) {
                asked.push_back(*controls);
            }
        }
        return asked;
    }

    Capture capture{.exposure = {25'000, 2, {{1.5F, 2}}, 1.4F}, .converged = true};
    bool has_board = true;

private:
    Metering metering_{50};
    int frames_ = 0;
};

TEST_F(Lamp, TheCameraFocusesAndIsThenHeldAtWholePeriodsOfTheMains) {
    capture.focusing = true;
    EXPECT_THAT(shine(120, 4), ElementsAre(Automatic{true, 10'000}));
    capture.focusing = false;
    EXPECT_THAT(shine(120, 60), ElementsAre(Exposure{20'000, 2.5, {{1.5F, 2}}, 1.4F}));
}

TEST_F(Lamp, ItMetersAgainWhenTheLightHasDriftedButNotWhileSomethingMoves) {
    shine(120, 10);
    EXPECT_THAT(shine(110, 10), IsEmpty());
    EXPECT_THAT(shine(60, 10, 40), IsEmpty());
    const std::vector<Controls> asked = shine(60, 10);
    ASSERT_EQ(asked.size(), 2);
    EXPECT_EQ(asked[0], Controls(Automatic{false, 10'000}));
}

TEST_F(Lamp, ItFocusesAgainIfNoBoardIsFound) {
    shine(120, 10);
    has_board = false;
    EXPECT_EQ(shine(120, 20).at(0), Controls(Automatic{true, 10'000}));
}

/// Shows a camera that claims to have converged while `adapt` changes it at each frame, and gives what it is held at.
Exposure held_while(const std::function<void(Exposure&)>& adapt) {
    Metering metering(50);
    Capture capture{cv::Mat(48, 64, CV_8UC3, cv::Scalar::all(120)), {4000, 1, {{2, 1.5F}}}, true};
    for (int frame = 0; frame < 100; ++frame, adapt(capture.exposure)) {
        const auto controls = metering.follow(capture, true, frame_time * frame);
        if (controls && std::holds_alternative<Exposure>(*controls)) return std::get<Exposure>(*controls);
    }
    return {};
}

/// A Pi's white balance moves so at each frame.
float a_twentieth_nearer(float value, float goal) {
    return value + (goal - value) / 20;
}

TEST(Settling, WaitsForEachColoursGain) {
    for (const std::size_t colour : {0, 1}) {
        const Exposure held = held_while([&](Exposure& now) {
            if (now.colour_gains) now.colour_gains->at(colour) = a_twentieth_nearer(now.colour_gains->at(colour), 2.6F);
        });
        EXPECT_NEAR(held.colour_gains.value_or(std::array{0.F, 0.F}).at(colour), 2.6, 0.05);
    }
}

TEST(Settling, WaitsForTheExposuresTimeAndGain) {
    const auto lengthen = [](Exposure& now) { now.microseconds = (9 * now.microseconds.value_or(0) + 8000) / 10; };
    EXPECT_NEAR(held_while(lengthen).microseconds.value_or(0), 8000, 160);
    const auto amplify = [](Exposure& now) { now.gain = a_twentieth_nearer(now.gain.value_or(0), 2); };
    EXPECT_NEAR(held_while(amplify).gain.value_or(0), 2, 0.04);
}

TEST(Settling, EndsSoonIfTheCameraOnlyTremblesAndAtLastIfItHunts) {
    const auto frames_until_held = [](float swing) {
        int frames = 0;
        held_while([&](Exposure& now) { now.gain = ++frames % 2 == 0 ? 1 : 1 + swing; });
        return frames;
    };
    EXPECT_LT(frames_until_held(0.005F), 25);
    EXPECT_EQ(frames_until_held(0.1F), 80);
}

/// Gives so many pictures, and then either fails or falls silent.
class FailingSensor final : public Sensor {
public:
    FailingSensor(int pictures, bool is_silent) : pictures_(pictures), is_silent_(is_silent) {}

    std::optional<Capture> capture(Seconds /*patience*/) override {
        if (pictures_-- > 0) return Capture{cv::Mat(48, 64, CV_8UC3, cv::Scalar::all(99))};
        if (is_silent_) return std::nullopt;
        throw DeviceError("the camera timed out");
    }
    void apply(const Controls& /*controls*/) override {}
    [[nodiscard]] std::string description() const override { return "a failing camera"; }

private:
    int pictures_;
    bool is_silent_;
};

TEST(LiveCameras, AreOpenedAgainWhetherMissingFailedOrSilent) {
    int opened = 0;
    const auto open = [&]() -> std::unique_ptr<Sensor> {
        if (++opened == 1) throw DeviceError("no camera was found");
        return std::make_unique<FailingSensor>(2, opened == 3);
    };
    LiveCamera camera(open, {.patience = Seconds(0.2), .retry_after = {}});
    std::string shots;
    for (int i = 0; i < 8; ++i) shots += camera.next(true).picture.empty() ? '-' : 'P';
    EXPECT_EQ(shots, "-PP-PP-P");
}

TEST(CameraPixels, ComeOutAsBlueGreenRedWhateverTheLayoutAndPadding) {
    using vision::PixelLayout;
    using Bytes = std::vector<std::uint8_t>;
    const auto plane = [](const Bytes& pattern, std::size_t row_bytes, std::size_t stride) {
        Bytes bytes(stride * 33, 0xee);
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            if (i % stride < row_bytes) bytes[i] = pattern[i % stride % pattern.size()];
        }
        return bytes;
    };
    // Red 200, green 100 and blue 50 is Y 124, U 86 and V 182 over the full range.
    const std::vector<std::pair<PixelLayout, std::vector<Bytes>>> pictures{
        {PixelLayout::bgr, {plane({50, 100, 200}, 96, 160)}},
        {PixelLayout::rgb, {plane({200, 100, 50}, 96, 160)}},
        {PixelLayout::bgrx, {plane({50, 100, 200, 0}, 128, 160)}},
        {PixelLayout::rgbx, {plane({200, 100, 50, 0}, 128, 160)}},
        {PixelLayout::yuyv, {plane({124, 86, 124, 182}, 64, 160)}},
        {PixelLayout::uyvy, {plane({86, 124, 182, 124}, 64, 160)}},
        {PixelLayout::nv12, {plane({124}, 32, 160), plane({86, 182}, 32, 160)}},
        {PixelLayout::nv21, {plane({124}, 32, 160), plane({182, 86}, 32, 160)}},
        {PixelLayout::yuv420, {plane({124}, 32, 160), plane({86}, 16, 80), plane({182}, 16, 80)}}};
    for (const auto& [layout, bytes] : pictures) {
        vision::Planes planes{.size = {32, 32}, .strides = {160}, .full_range = true};
        for (std::size_t i = 0; i < bytes.size(); ++i) planes.data.at(i) = bytes[i].data();
        const cv::Mat picture = vision::PixelConverter().convert(planes, layout, {32, 32});
        EXPECT_LE(cv::norm(picture, cv::Mat(32, 32, CV_8UC3, {50, 100, 200}), cv::NORM_INF), 3)
            << static_cast<int>(layout);
    }
}

TEST(Framebuffers, GetTheirOwnColourOrderAndLineLength) {
    ui::Bitmap screen(2, 1);
    screen.data()[0] = 0xff0000;
    screen.data()[1] = 0x0000ff;
    fb_var_screeninfo mode{.xres = 2, .yres = 3, .bits_per_pixel = 16, .red = {11, 5}, .green = {5, 6}, .blue = {0, 5}};
    const std::string blank(6, '\0');
    EXPECT_EQ(framebuffer_bytes(screen, mode, 6), blank + std::string("\x00\xf8\x1f\x00\x00\x00", 6) + blank);
    std::swap(mode.red, mode.blue);
    EXPECT_EQ(framebuffer_bytes(screen, mode, 6).substr(6, 4), std::string("\x1f\x00\x00\xf8", 4));
}

TEST(Buzzers, SoundAtHalfDutyAndFallSilentAtTheEnd) {
    const Scratch chip;
    EXPECT_THAT(refusal_of([&] { return Buzzer(chip / "").description(); }), HasSubstr("No such file"));
    for (const char* file : {"pwm0/period", "pwm0/duty_cycle", "pwm0/enable"}) chip.write(file, "1");
    {
        Buzzer buzzer(chip / "");
        EXPECT_EQ(chip.read("pwm0/enable"), "0");
        buzzer.sound(2000);
        EXPECT_EQ(chip.read("pwm0/period") + ' ' + chip.read("pwm0/duty_cycle") + ' ' + chip.read("pwm0/enable"),
                  "500000 250000 1");
    }
    EXPECT_EQ(chip.read("pwm0/enable"), "0");
}

}  // namespace
}  // namespace kiroku::test
