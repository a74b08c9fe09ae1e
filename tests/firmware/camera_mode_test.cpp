#include "firmware/devices/camera_mode.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace kiroku::test {
namespace {

using Listing = std::vector<ListedSize>;

Listing listing(const std::vector<std::pair<std::string, std::vector<cv::Size>>>& formats) {
    Listing all;
    for (const auto& [format, sizes] : formats) {
        for (const cv::Size size : sizes) all.push_back({format, size});
    }
    return all;
}

std::string mode_for(cv::Size active, const Listing& raw) {
    const auto mode = full_view_mode(raw, active);
    return mode ? fmt::format("{}x{}, {} bits", mode->size.width, mode->size.height, mode->bits) : "none";
}

std::string output_for(const Listing& outputs) {
    const auto output = full_view_output(outputs);
    return output ? fmt::format("{}x{} {}", output->size.width, output->size.height, output->format) : "none";
}

TEST(SensorModes, Imx708IsHalvedAndNotCutToItsMiddle) {
    EXPECT_EQ(mode_for({4608, 2592}, listing({{"SBGGR10_CSI2P", {{1536, 864}, {2304, 1296}, {4608, 2592}}}})),
              "2304x1296, 10 bits");
    EXPECT_EQ(halved_to_fit({4608, 2592}), cv::Size(1152, 648));
}

TEST(SensorModes, Imx219IsHalvedAtTenBitsAndNotEight) {
    const std::vector<cv::Size> sizes{{640, 480}, {1640, 1232}, {1920, 1080}, {3280, 2464}};
    EXPECT_EQ(mode_for({3280, 2464}, listing({{"SBGGR8", sizes}, {"SBGGR10_CSI2P", sizes}})), "1640x1232, 10 bits");
    EXPECT_EQ(halved_to_fit({3280, 2464}), cv::Size(820, 616));
}

TEST(SensorModes, TheHalfSizeIsTakenAtTheDepthThatItHas) {
    const std::vector<cv::Size> sizes{{2028, 1080}, {2028, 1520}, {4056, 3040}};
    Listing raw = listing({{"SRGGB10_CSI2P", {{1332, 990}}}, {"SRGGB12_CSI2P", sizes}});
    EXPECT_EQ(mode_for({4056, 3040}, raw), "2028x1520, 12 bits");
    raw.insert(raw.begin(), {"SRGGB8", {2028, 1520}});
    EXPECT_EQ(mode_for({4056, 3040}, raw), "2028x1520, 12 bits");
    raw.push_back({"SRGGB10_CSI2P", {2028, 1520}});
    EXPECT_EQ(mode_for({4056, 3040}, raw), "2028x1520, 10 bits");
}

TEST(SensorModes, TheHalfSizeMayLackAFewPixels) {
    EXPECT_EQ(mode_for({3864, 2192}, listing({{"SGBRG12", {{1920, 1080}, {3864, 2192}}}})), "1920x1080, 12 bits");
}

TEST(SensorModes, WithoutAHalfSizeTheWholeSensorIsRead) {
    EXPECT_EQ(mode_for({1280, 800}, listing({{"R10_CSI2P", {{1280, 720}, {1280, 800}}}})), "1280x800, 10 bits");
}

TEST(SensorModes, NoneIsPinnedIfNoneIsRawAndWhole) {
    EXPECT_EQ(mode_for({3280, 2464}, listing({{"SBGGR10", {{1920, 1080}}}, {"RGB888", {{1640, 1232}}}})), "none");
    EXPECT_EQ(mode_for({3280, 2464}, {}), "none");
}

TEST(WebcamSizes, AWideWebcamKeepsItsShape) {
    const std::vector<cv::Size> sizes{{640, 360},  {640, 480},  {800, 600},  {1024, 576},
                                      {1280, 720}, {1280, 960}, {1600, 896}, {1920, 1080}};
    EXPECT_EQ(output_for(listing({{"YUYV", sizes}, {"MJPEG", sizes}})), "1280x720 MJPEG");
}

TEST(WebcamSizes, ASquarerOneKeepsItsShapeAndIsNotDecodedLargerForNothing) {
    EXPECT_EQ(output_for(listing({{"MJPEG", {{640, 480}, {1280, 720}, {1280, 960}, {1920, 1080}, {2592, 1944}}}})),
              "1280x960 MJPEG");
}

TEST(WebcamSizes, AnUncompressedSizeForStillsIsPassedOver) {
    EXPECT_EQ(output_for(listing({{"YUYV", {{1280, 720}, {2304, 1536}}}, {"MJPEG", {{1280, 720}, {1920, 1080}}}})),
              "1280x720 MJPEG");
}

TEST(WebcamSizes, ALargeSizeIsTakenIfTheOthersAreSmall) {
    EXPECT_EQ(output_for(listing({{"MJPEG", {{640, 360}, {800, 600}, {1920, 1080}}}})), "1920x1080 MJPEG");
}

TEST(WebcamSizes, WithoutMjpegTheFirstFormatThatHasTheSizeIsTaken) {
    EXPECT_EQ(output_for(listing({{"RGB888", {{320, 240}}}, {"NV12", {{640, 480}}}, {"YUYV", {{640, 480}}}})),
              "640x480 NV12");
    EXPECT_EQ(output_for({}), "none");
}

}  // namespace
}  // namespace kiroku::test
