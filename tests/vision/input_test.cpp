#include <fmt/format.h>

#include "tests/support/matchers.hpp"
#include "tests/support/pictures.hpp"
#include "vision/input/codecs.hpp"
#include "vision/input/footage.hpp"
#include "vision/input/video_file.hpp"

namespace kiroku::test {
namespace {

using namespace std::string_literals;
using vision::decode_picture;
using vision::read_picture;

/// 64 by 32, dark but for its top left corner.
cv::Mat marked_picture() {
    cv::Mat picture(32, 64, CV_8UC3, cv::Scalar::all(40));
    picture(cv::Rect(0, 0, 16, 16)) = cv::Scalar::all(220);
    return picture;
}

std::string bright_corner(const cv::Mat& picture) {
    cv::Mat green;
    cv::extractChannel(picture, green, 1);
    cv::Point brightest;
    cv::minMaxLoc(green, nullptr, nullptr, nullptr, &brightest);
    return (2 * brightest.y < picture.rows ? "top "s : "bottom "s) +
           (2 * brightest.x < picture.cols ? "left" : "right");
}

class Input : public testing::Test {
protected:
    Input() { scratch.write("source.jpg", jpeg); }

    void convert(const std::string& options_and_name) const {
        scratch.prepare("ffmpeg -v error -i source.jpg " + options_and_name);
    }

    [[nodiscard]] std::vector<vision::Frame> frames_of(const std::string& name,
                                                       vision::Frames wanted = vision::Frames::ten_a_second) const {
        Warnings warnings;
        const auto source = vision::open_footage(vision::footage_in({scratch / name}, warnings), wanted);
        std::vector<vision::Frame> frames;
        while (auto frame = source->next()) frames.push_back(*frame);
        EXPECT_THAT(source->damage(), IsEmpty());
        return frames;
    }

    const Scratch scratch;
    const std::string jpeg = vision::encode_jpeg(marked_picture(), 95);
};

TEST_F(Input, ReadsGreyAlphaAndSixteenBitPictures) {
    for (const auto& [format, name] : {std::pair{"gray"s, "a.png"s},
                                       {"rgba", "b.PNG"},
                                       {"rgb48be", "c.png"},
                                       {"ya16be", "d.png"},
                                       {"pal8", "e.png"},
                                       {"bgra", "f.webp"}}) {
        convert(std::string("-pix_fmt ").append(format).append(" ").append(name));
        const cv::Mat pixels = read_picture(scratch / name).pixels;
        EXPECT_NEAR(cv::mean(pixels)[1], cv::mean(marked_picture())[1], 6) << format;
        EXPECT_EQ(bright_corner(pixels), "top left") << format;
    }
}

TEST_F(Input, TurnsAPictureAsItsExifSays) {
    const std::array corners{"top left", "top right", "bottom right", "bottom left",
                             "top left", "top right", "bottom right", "bottom left"};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const std::string exif = "\xff\xe1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                                 static_cast<char>(orientation) + std::string(6, '\0');
        const vision::Picture picture = decode_picture(std::string(jpeg).insert(2, exif));
        EXPECT_EQ(bright_corner(picture.pixels), corners.at(orientation - 1)) << orientation;
        EXPECT_EQ(picture.original.width, orientation <= 4 ? 64 : 32);
    }
}

TEST_F(Input, ReadsHeicInItsColoursAndTurnsItOnce) {
    cv::Mat picture(128, 256, CV_8UC3, cv::Scalar(200, 40, 40));
    picture(cv::Rect(0, 0, 32, 32)) = cv::Scalar::all(220);
    scratch.write("blue.jpg", vision::encode_jpeg(picture));
    scratch.prepare("exiftool -q -n -Orientation=6 blue.jpg && heif-enc blue.jpg -o blue.heic");
    // A phone also writes the turn as a property of the image. Here it takes the place of one that is not needed.
    std::string bytes = scratch.read("blue.heic");
    if (bytes.find("irot") == std::string::npos) bytes.replace(bytes.find("pixi"), 5, "irot\3");
    const cv::Mat read = decode_picture(bytes).pixels;
    EXPECT_EQ(read.size(), cv::Size(128, 256));
    EXPECT_EQ(bright_corner(read), "top right");
    EXPECT_NEAR(cv::mean(read)[0], 200, 10);
    EXPECT_THAT(refusal_of([&] { return decode_picture(bytes.substr(0, bytes.size() / 2)); }), HasSubstr("cut short"));
}

TEST_F(Input, ReducesAFiftyMegapixelPhotoAndRemembersItsScale) {
    const vision::Picture picture =
        decode_picture(vision::encode_jpeg(cv::Mat(6144, 8160, CV_8UC3, cv::Scalar::all(99))));
    EXPECT_EQ(picture.pixels.size(), cv::Size(2040, 1536));
    EXPECT_EQ(picture.in_original({100, 100}), cv::Point2f(401.5F, 401.5F));
}

TEST_F(Input, RefusesAnAbsurdSizeBeforeDecoding) {
    std::string bomb = jpeg;
    bomb.replace(bomb.find("\xff\xc0") + 5, 4, "\xf0\0\xf0\0"s);
    EXPECT_EQ(refusal_of([&] { return decode_picture(bomb); }),
              "the picture claims 61440 by 61440 pixels; the limit is 210 megapixels");
}

TEST_F(Input, NamesAFormatThatItCannotRead) {
    EXPECT_THAT(refusal_of([] { return decode_picture("II*\0"s); }), HasSubstr("TIFF files cannot be read"));
    EXPECT_THAT(refusal_of([] { return decode_picture("GIF89a"); }), HasSubstr("GIF files cannot be read"));
    EXPECT_THAT(refusal_of([] { return decode_picture("hello"); }), HasSubstr("not a picture"));
}

TEST_F(Input, NoticesAPictureThatIsCutShort) {
    convert("a.png a.webp");
    for (const std::string& bytes : {jpeg, scratch.read("a.png"), scratch.read("a.webp")}) {
        for (const std::size_t length : {std::size_t{20}, bytes.size() - 30}) {
            EXPECT_THAT(refusal_of([&] { return decode_picture(bytes.substr(0, length)); }), HasSubstr("cut short"));
        }
    }
}

TEST_F(Input, TurnsAPhoneVideoUpright) {
    convert("flat.mp4");
    scratch.prepare(
        "ffmpeg -v error -display_rotation 90 -i flat.mp4 -c copy turned.MOV || ffmpeg -v error -i flat.mp4 -c copy "
        "-metadata:s:v rotate=90 turned.MOV");
    const cv::Mat picture = frames_of("turned.MOV").at(0).picture.whole();
    EXPECT_EQ(picture.size(), cv::Size(32, 64));
    EXPECT_EQ(bright_corner(picture), "bottom left");
}

TEST_F(Input, GivesAVideosHalvingsTheColoursOfTheWhole) {
    for (const std::string format : {"yuv420p", "yuvj420p", "yuv420p10le"}) {
        scratch.prepare("ffmpeg -v error -y -f lavfi -i smptebars=size=322x242 -frames 1 -pix_fmt " + format +
                        " bars.mp4");
        const vision::Pyramid picture = frames_of("bars.mp4").at(0).picture;
        const cv::Mat& thumbnail = picture.halved(2);
        ASSERT_EQ(thumbnail.size(), cv::Size(80, 60));
        const cv::Mat expected = vision::Pyramid(picture.whole()).halved(2);
        EXPECT_LT(cv::norm(thumbnail, expected, cv::NORM_L1) / (3 * 80 * 60), 2.5) << format;
    }
}

TEST_F(Input, ReadsAVideoByItsOwnRangeAndColourMatrix) {
    const cv::Scalar green(40, 200, 60);
    scratch.write("green.jpg", vision::encode_jpeg(cv::Mat(64, 64, CV_8UC3, green), 100));
    for (const auto& [matrix, range, format] :
         {std::array{"smpte170m", "tv", "yuv420p"}, std::array{"bt709", "tv", "yuv420p"},
          std::array{"bt709", "pc", "yuv420p"}, std::array{"bt2020nc", "tv", "yuv420p"},
          std::array{"bt2020nc", "pc", "yuv420p10le"}}) {
        scratch.prepare(fmt::format(
            "ffmpeg -v error -y -i green.jpg -vf format=rgb24,scale=out_color_matrix={0}:out_range={1},format={2} "
            "-colorspace {0} -color_range {1} -c:v ffv1 green.mkv",
            matrix, range, format));
        const vision::Pyramid picture = frames_of("green.mkv").at(0).picture;
        // On ARM the converter is up to 4 levels out. The nearest wrong matrix is 6 out.
        for (const int halvings : {1, 0}) {
            EXPECT_LT(cv::norm(cv::mean(picture.halved(halvings)) - green, cv::NORM_INF), 5)
                << matrix << ' ' << range << ' ' << halvings;
        }
    }
}

TEST_F(Input, GivesTheFirstFrameOfEachTenthOfASecond) {
    for (const std::string rate : {"25", "30000/1001", "60"}) {
        scratch.prepare("ffmpeg -v error -y -f lavfi -i testsrc=size=64x48:duration=2:rate=" + rate +
                        " -pix_fmt yuv420p -x264-params bframes=8:b-adapt=0:b-pyramid=none fast.mp4");
        const std::vector all = frames_of("fast.mp4", vision::Frames::all);
        const std::vector some = frames_of("fast.mp4");
        ASSERT_GE(all.size(), 50);
        ASSERT_EQ(some.size(), 20) << rate;
        for (std::size_t tenth = 0; tenth < some.size(); ++tenth) {
            const Seconds due(0.1 * static_cast<double>(tenth) - 0.001);
            const auto first = std::ranges::lower_bound(all, due, {}, &vision::Frame::time);
            EXPECT_NEAR(some[tenth].time.count(), first->time.count(), 1e-6) << rate;
            EXPECT_EQ(cv::norm(some[tenth].picture.whole(), first->picture.whole()), 0) << rate;
        }
    }
}

TEST_F(Input, TimesAVariableRateVideoByItsStamps) {
    convert("-vf 'loop=3:1,settb=1/1000,setpts=N*N/TB' -fps_mode vfr uneven.mkv");
    std::vector<double> times;
    for (const vision::Frame& frame : frames_of("uneven.mkv")) times.push_back(frame.time.count());
    EXPECT_THAT(times, ElementsAre(0, 1, 4, 9));
}

TEST_F(Input, DoesNotFollowAPlaylistToOtherFiles) {
    convert("real.mp4");
    scratch.write("list.mp4", "ffconcat version 1.0\nfile real.mp4\n");
    EXPECT_THAT(refusal_of([&] { return vision::open_video(scratch / "list.mp4", vision::Frames::all); }),
                HasSubstr("not a video"));
}

}  // namespace
}  // namespace kiroku::test
