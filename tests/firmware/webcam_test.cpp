// A webcam's stream of JPEGs, made up here.

#include <gmock/gmock.h>

#include "firmware/devices/frame_thinner.hpp"
#include "firmware/devices/webcam_picture.hpp"
#include "vision/input/codecs.hpp"

namespace kiroku::test {
namespace {

class WebcamFrames : public testing::Test {
protected:
    static std::string frame_of(cv::Size size) {
        cv::Mat picture(size, CV_8UC3, cv::Scalar(50, 100, 200));
        cv::Mat lower_half = picture.rowRange(size.height / 2, size.height);
        cv::RNG(1).fill(lower_half, cv::RNG::UNIFORM, 0, 256);
        return vision::encode_jpeg(picture);
    }

    [[nodiscard]] bool is_read_exactly(const std::string& bytes) const {
        const cv::Mat picture = webcam_picture(bytes, size);
        return picture.size() == size && cv::norm(picture, vision::decode_jpeg(frame).pixels, cv::NORM_INF) == 0;
    }

    /// The decoder warns of these, and carries on.
    [[nodiscard]] std::string with_stray_bytes() const { return std::string(frame).insert(scan, "stray"); }

    const cv::Size size{160, 96};
    const std::string frame = frame_of(size);
    const std::size_t scan = frame.find("\xff\xda");
};

TEST_F(WebcamFrames, NeedNoHuffmanTables) {
    const std::size_t tables = frame.find("\xff\xc4");
    ASSERT_LT(tables, scan);
    EXPECT_TRUE(is_read_exactly(frame.substr(0, tables) + frame.substr(scan)));
}

TEST_F(WebcamFrames, MayHavePaddingAndStrayBytes) {
    EXPECT_TRUE(is_read_exactly(frame + std::string(999, '\0')));
    EXPECT_TRUE(is_read_exactly(with_stray_bytes()));
}

TEST_F(WebcamFrames, AreDroppedIfCutShortAnywhere) {
    for (const std::string& whole : {frame, with_stray_bytes()}) {
        for (std::size_t length = 0; length < whole.size() - 2; length += 97) {
            ASSERT_TRUE(webcam_picture(whole.substr(0, length), size).empty()) << length;
            ASSERT_TRUE(webcam_picture(whole.substr(0, length) + std::string(whole.size(), '\0'), size).empty())
                << length << ", padded";
        }
    }
}

TEST_F(WebcamFrames, AreDroppedIfAPartWasLost) {
    EXPECT_TRUE(webcam_picture(std::string(frame).erase(frame.size() / 2, 1024), size).empty());
    EXPECT_TRUE(webcam_picture(frame.substr(100), size).empty());
}

TEST_F(WebcamFrames, AreDroppedIfNotOfTheStreamsSize) {
    EXPECT_TRUE(webcam_picture(frame_of({96, 160}), size).empty());
}

TEST_F(WebcamFrames, AreHalvedIfLarge) {
    const cv::Mat picture = webcam_picture(frame_of({1920, 1080}), {1920, 1080});
    ASSERT_EQ(picture.size(), cv::Size(960, 540));
    EXPECT_LE(cv::norm(cv::mean(picture.rowRange(0, 260)) - cv::Scalar(50, 100, 200)), 3);
}

/// How many frames are taken in a minute, if every other one comes late.
int frames_taken(int rate, Seconds lateness = {}) {
    FrameThinner thinner;
    int taken = 0;
    for (int frame = 0; frame < 60 * rate; ++frame) {
        const Seconds now = Seconds(1000 + static_cast<double>(frame) / rate) + lateness * (frame % 2);
        if (!thinner.wants(now)) continue;
        thinner.took(now);
        ++taken;
    }
    return taken;
}

TEST(FrameThinning, LeavesTenFramesASecond) {
    for (const int rate : {15, 25, 30, 60}) EXPECT_NEAR(frames_taken(rate), 600, 1) << rate;
}

TEST(FrameThinning, DropsNothingFromACameraThatIsNoFaster) {
    EXPECT_EQ(frames_taken(10, Seconds(0.04)), 600);
    EXPECT_EQ(frames_taken(5), 300);
}

}  // namespace
}  // namespace kiroku::test
