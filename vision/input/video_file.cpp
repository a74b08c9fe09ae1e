// FFmpeg is called directly: OpenCV's videoio cannot tell a video that broke off from one that ended.

#include "vision/input/video_file.hpp"

extern "C" {
#include <libavutil/display.h>
}

#include <array>
#include <thread>
#include <utility>

#include "engine/errors.hpp"
#include "engine/text.hpp"
#include "vision/input/ffmpeg.hpp"
#include "vision/input/files.hpp"
#include "vision/input/picture_file.hpp"
#include "vision/input/video_picture.hpp"

namespace kiroku::vision {
namespace {

using Container = Owned<AVFormatContext, &FFmpeg::avformat_close_input>;

std::string cause_of(int status) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(status, text.data(), text.size());
    return lower_case(text.data());
}

Container open_container(const std::filesystem::path& path) {
    av_log_set_level(AV_LOG_QUIET);
    // Playlists could name other files or addresses, and the text formats take any file for a video.
    AVDictionary* options = nullptr;
    av_dict_set(&options, "format_whitelist", "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,h264,hevc,mjpeg,yuv4mpegpipe",
                0);
    av_dict_set(&options, "protocol_whitelist", "file", 0);
    AVFormatContext* opened = nullptr;
    const int status = ffmpeg().avformat_open_input(&opened, ("file:" + path.string()).c_str(), nullptr, &options);
    av_dict_free(&options);
    Container container(opened);
    if (status < 0) {
        const bool is_mp4 = read_start(path).find("ftyp") == 4;
        throw InputError(is_mp4 ? "the video was cut short before its index was written, so no frame can be read"
                                : "this is not a video or a picture");
    }
    return container;
}

/// How many quarter turns clockwise make the frames upright.
int quarter_turns(const AVStream& stream) {
#if LIBAVFORMAT_VERSION_MAJOR >= 61
    const AVPacketSideData* side = ffmpeg().av_packet_side_data_get(
        stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    const std::uint8_t* matrix = side != nullptr ? side->data : nullptr;
#else
    const std::uint8_t* matrix = ffmpeg().av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
    const double degrees =
        matrix != nullptr ? av_display_rotation_get(reinterpret_cast<const std::int32_t*>(matrix)) : 0;
    return std::isfinite(degrees) ? static_cast<int>(4 - std::lround(degrees / 90)) % 4 : 0;
}

/// One more than the cores keeps them all busy, but each costs memory and time that a small picture does not repay.
int threads_for(const AVCodecParameters& format) {
    constexpr long long pixels_a_thread = 500'000;
    const long long useful = 1 + static_cast<long long>(format.width) * format.height / pixels_a_thread;
    return static_cast<int>(std::min({useful, std::thread::hardware_concurrency() + 1LL, 16LL}));
}

/// Which tenth of a second a time is in. A stamp that was rounded down counts as on time.
long long tenth_of(Seconds time) {
    return std::llround(std::floor(time.count() * 10 + 0.05));
}

class VideoFile final : public FrameSource {
public:
    VideoFile(const std::filesystem::path& path, Frames wanted)
        : name_(path.string()), container_(open_container(path)) {
        if (ffmpeg().avformat_find_stream_info(container_.get(), nullptr) < 0) {
            throw InputError(message("this is not a video or a picture"));
        }
        const int index = ffmpeg().av_find_best_stream(container_.get(), AVMEDIA_TYPE_VIDEO, -1, -1, nullptr, 0);
        if (index < 0) throw InputError(message("the file holds no video"));
        stream_ = container_->streams[index];
        const AVCodecParameters& format = *stream_->codecpar;
        const AVCodec* codec = ffmpeg().avcodec_find_decoder(format.codec_id);
        decoder_.reset(ffmpeg().avcodec_alloc_context3(codec));
        decoder_->max_pixels = most_pixels;
        decoder_->thread_count = threads_for(format);
        if (codec == nullptr || ffmpeg().avcodec_parameters_to_context(decoder_.get(), &format) < 0 ||
            ffmpeg().avcodec_open2(decoder_.get(), codec, nullptr) < 0) {
            throw InputError(std::string(ffmpeg().avcodec_get_name(format.codec_id)) +
                             " video cannot be read; convert it to H.264");
        }
        turns_ = quarter_turns(*stream_);
        thins_ = wanted == Frames::ten_a_second && frame_time() < Seconds(0.08);
    }

    std::optional<Frame> next() override {
        for (;;) {
            const int status = ffmpeg().avcodec_receive_frame(decoder_.get(), frame_.get());
            if (status == 0) {
                const long long tenth = tenth_of(advance_clock());
                if (std::exchange(last_tenth_, tenth) == tenth && thins_) continue;
                return Frame{picture_of(*frame_, turns_, converter_), time_};
            }
            if (drained_) return std::nullopt;
            if (status != AVERROR(EAGAIN)) note_damage(cause_of(status));
            feed();
        }
    }

    [[nodiscard]] double progress() const override {
        const auto size = static_cast<double>(ffmpeg().avio_size(container_->pb));
        return drained_ || size <= 0
                   ? 1
                   : std::min(static_cast<double>(ffmpeg().avio_seek(container_->pb, 0, SEEK_CUR)) / size, 1.0);
    }

    [[nodiscard]] std::vector<std::string> damage() const override { return damage_; }

private:
    void feed() {
        const int status = ffmpeg().av_read_frame(container_.get(), packet_.get());
        if (status < 0) {
            if (status != AVERROR_EOF) note_damage(cause_of(status));
            if (ends_early()) note_damage("it should last " + whole_seconds(stated_length()));
            ffmpeg().avcodec_send_packet(decoder_.get(), nullptr);
            drained_ = true;
            return;
        }
        if (packet_->pts != AV_NOPTS_VALUE) {
            read_until_ = std::max(read_until_, seconds(packet_->pts + packet_->duration,
                                                        container_->streams[packet_->stream_index]->time_base));
        }
        if (packet_->stream_index == stream_->index) {
            ++packets_;
            if ((packet_->flags & AV_PKT_FLAG_CORRUPT) != 0) note_damage("a frame is incomplete");
            decoder_->skip_frame = is_wanted(*packet_) ? AVDISCARD_DEFAULT : AVDISCARD_NONREF;
            if (const int sent = ffmpeg().avcodec_send_packet(decoder_.get(), packet_.get()); sent < 0) {
                note_damage(cause_of(sent));
            }
        }
        ffmpeg().av_packet_unref(packet_.get());
    }

    /// Whether a frame is the first of its tenth of a second. Another is decoded only if others are built on it.
    [[nodiscard]] bool is_wanted(const AVPacket& packet) const {
        if (!thins_ || packet.pts == AV_NOPTS_VALUE || stream_->start_time == AV_NOPTS_VALUE) return true;
        const Seconds time = seconds(packet.pts, stream_->time_base) - seconds(stream_->start_time, stream_->time_base);
        const Seconds lasts = std::max(frame_time(), seconds(packet.duration, stream_->time_base));
        return tenth_of(time) != tenth_of(time - lasts);
    }

    [[nodiscard]] Seconds frame_time() const {
        return seconds(1, stream_->avg_frame_rate.num > 0 ? av_inv_q(stream_->avg_frame_rate) : AVRational{1, 25});
    }

    [[nodiscard]] Seconds stated_length() const {
        const Seconds whole = container_->duration > 0 ? seconds(container_->duration, {1, AV_TIME_BASE}) : Seconds(0);
        const bool counts_ticks = std::string_view(container_->iformat->name) == "avi";
        return counts_ticks ? seconds(stream_->nb_frames, stream_->time_base) : whole;
    }

    [[nodiscard]] bool ends_early() const {
        const Seconds reached = std::max(read_until_, time_);
        return packets_ != stream_->nb_frames && reached + Seconds(2) < stated_length();
    }

    void note_damage(const std::string& cause) {
        if (damage_.empty()) {
            damage_.push_back(name_ + ": the video is cut short or damaged at " + whole_seconds(time_) + " (" + cause +
                              ')');
        }
    }

    static std::string whole_seconds(Seconds time) { return std::to_string(std::lround(time.count())) + " s"; }
    static Seconds seconds(std::int64_t ticks, AVRational tick) {
        return Seconds(static_cast<double>(ticks) * av_q2d(tick));
    }

    /// Follows the timestamps where they exist and go forwards, and otherwise the frame rate.
    Seconds advance_clock() {
        const std::int64_t stamp = frame_->best_effort_timestamp;
        if (last_stamp_) {
            const bool stamped = stamp != AV_NOPTS_VALUE && *last_stamp_ != AV_NOPTS_VALUE && stamp > *last_stamp_;
            time_ += stamped ? seconds(stamp - *last_stamp_, stream_->time_base) : frame_time();
        }
        last_stamp_ = stamp;
        return time_;
    }

    std::string name_;
    Container container_;
    const AVStream* stream_ = nullptr;
    Owned<AVCodecContext, &FFmpeg::avcodec_free_context> decoder_;
    Owned<AVPacket, &FFmpeg::av_packet_free> packet_{ffmpeg().av_packet_alloc()};
    std::shared_ptr<AVFrame> frame_{av_frame_alloc(), [](AVFrame* frame) { av_frame_free(&frame); }};
    std::shared_ptr<PixelConverter> converter_ = std::make_shared<PixelConverter>();
    int turns_ = 0;
    bool thins_ = false;
    long long last_tenth_ = -1;
    std::optional<std::int64_t> last_stamp_;
    Seconds time_{};
    Seconds read_until_{};  ///< In any stream: sound may outlast the pictures.
    std::int64_t packets_ = 0;
    bool drained_ = false;
    std::vector<std::string> damage_;
};

}  // namespace

std::unique_ptr<FrameSource> open_video(const std::filesystem::path& path, Frames wanted) {
    return std::make_unique<VideoFile>(path, wanted);
}

std::optional<Moment> moment_of_video(const std::filesystem::path& path) {
    const Container container = open_container(path);
    // The first has the time zone, and outlasts an export from the phone.
    for (const char* key : {"com.apple.quicktime.creationdate", "creation_time"}) {
        if (const AVDictionaryEntry* tag = av_dict_get(container->metadata, key, nullptr, 0)) {
            return parse_moment(tag->value);
        }
    }
    return std::nullopt;
}

}  // namespace kiroku::vision
