// The only file that includes libcamera. It builds against every version from 0.0.3 to 0.8.

#include "firmware/devices/sensor.hpp"

#include <condition_variable>
#include <map>
#include <mutex>

#include <libcamera/libcamera.h>
#include <linux/dma-buf.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

#include "engine/errors.hpp"
#include "firmware/devices/camera_mode.hpp"
#include "firmware/devices/frame_thinner.hpp"
#include "firmware/devices/webcam_picture.hpp"
#include "firmware/system/descriptor.hpp"
#include "firmware/system/loop.hpp"
#include "vision/input/pixel_converter.hpp"

namespace kiroku {
namespace {

namespace lc = libcamera;

constexpr std::int64_t frame_microseconds = 100'000;
constexpr std::int64_t settling_frame_microseconds = 33'333;  ///< Each automatic control takes one step a frame.

void expect_done(int status, const char* what) {
    if (status < 0) throw DeviceError(std::string("cannot ") + what + ": " + std::generic_category().message(-status));
}

/// libcamera names formats by the order in a little-endian word, which is the reverse of that in memory.
std::optional<vision::PixelLayout> layout_of(const lc::PixelFormat& format) {
    using vision::PixelLayout;
    namespace formats = lc::formats;
    const std::map<lc::PixelFormat, PixelLayout> layouts{
        {formats::RGB888, PixelLayout::bgr},    {formats::BGR888, PixelLayout::rgb},
        {formats::XRGB8888, PixelLayout::bgrx}, {formats::ARGB8888, PixelLayout::bgrx},
        {formats::XBGR8888, PixelLayout::rgbx}, {formats::ABGR8888, PixelLayout::rgbx},
        {formats::YUV420, PixelLayout::yuv420}, {formats::NV12, PixelLayout::nv12},
        {formats::NV21, PixelLayout::nv21},     {formats::YUYV, PixelLayout::yuyv},
        {formats::UYVY, PixelLayout::uyvy}};
    const auto found = layouts.find(format);
    return found != layouts.end() ? std::optional(found->second) : std::nullopt;
}

cv::Size in_pixels(lc::Size size) {
    return {static_cast<int>(size.width), static_cast<int>(size.height)};
}

lc::Size for_libcamera(cv::Size size) {
    return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}

bool can_be_read(const lc::PixelFormat& format) {
    return layout_of(format) || format == lc::formats::MJPEG;
}

/// Whether the camera gives any size within a range. A range that only sums up a list has no step.
bool scales(const lc::StreamFormats& formats) {
    return std::ranges::any_of(formats.pixelformats(), [&](const lc::PixelFormat& format) {
        const lc::SizeRange range = formats.range(format);
        return range.hStep != 0 && range.min != range.max;
    });
}

std::vector<ListedSize> sizes_in(const lc::StreamFormats& formats, bool (*is_wanted)(const lc::PixelFormat&)) {
    std::vector<ListedSize> sizes;
    for (const lc::PixelFormat& format : formats.pixelformats()) {
        if (!is_wanted(format)) continue;
        for (const lc::Size& size : formats.sizes(format)) sizes.push_back({format.toString(), in_pixels(size)});
    }
    return sizes;
}

template <typename Configuration>
void pin_mode(Configuration& configuration, const SensorMode& wanted) {
    if constexpr (requires { configuration.sensorConfig; }) {
        auto& mode = configuration.sensorConfig.emplace();
        mode.outputSize = for_libcamera(wanted.size);
        mode.bitDepth = wanted.bits;
    }
}

/// A buffer's memory. Its planes may share one.
class Mapping {
public:
    explicit Mapping(int descriptor)
        : descriptor_(descriptor),
          length_(lseek(descriptor, 0, SEEK_END)),
          bytes_(mmap(nullptr, length_, PROT_READ, MAP_SHARED, descriptor, 0)) {
        if (bytes_ == MAP_FAILED) throw DeviceError("cannot map the camera's memory: " + last_error());
    }
    Mapping(const Mapping&) = delete;
    Mapping& operator=(const Mapping&) = delete;
    ~Mapping() { munmap(bytes_, length_); }

    [[nodiscard]] const std::uint8_t* bytes() const { return static_cast<const std::uint8_t*>(bytes_); }

    void synchronise(std::uint64_t moment) const {
        dma_buf_sync request{moment | DMA_BUF_SYNC_READ};
        ioctl(descriptor_, DMA_BUF_IOCTL_SYNC, &request);
    }

private:
    int descriptor_;
    std::size_t length_;
    void* bytes_;
};

/// Controls are looked up by name, since some come and go between versions.
void read_metadata(const lc::ControlList& metadata, Capture& capture) {
    constexpr int exposure_converged = 2;
    constexpr int focus_scanning = 1;
    if (const auto gains = metadata.get(lc::controls::ColourGains)) {
        capture.exposure.colour_gains = {(*gains)[0], (*gains)[1]};
    }
    for (const auto& [id, value] : metadata) {
        const auto known = lc::controls::controls.find(id);
        if (known == lc::controls::controls.end()) continue;
        const std::string& name = known->second->name();
        if (name == "ExposureTime") capture.exposure.microseconds = value.get<std::int32_t>();
        if (name == "AnalogueGain") capture.exposure.gain = value.get<float>();
        if (name == "LensPosition") capture.exposure.lens_position = value.get<float>();
        if (name == "AeLocked") capture.converged = value.get<bool>();
        if (name == "AeState") capture.converged = value.get<std::int32_t>() == exposure_converged;
        if (name == "AfState") capture.focusing = value.get<std::int32_t>() == focus_scanning;
    }
}

class LibcameraSensor final : public Sensor {
public:
    ~LibcameraSensor() override {
        if (!camera_) return;
        if (is_started_) camera_->stop();
        camera_->requestCompleted.disconnect(this);
        requests_.clear();
        mappings_.clear();
        allocator_.reset();
        camera_->release();
    }

    void open(const std::string& id) {
        expect_done(manager_.start(), "start libcamera");
        for (const auto& camera : manager_.cameras()) {
            name_ =
                std::string(camera->properties().get(lc::properties::Model).value_or("")) + " (" + camera->id() + ')';
            if (name_.find(id) == std::string::npos) continue;
            if (camera->acquire() < 0) throw DeviceError("another program is using the camera");
            camera_ = camera;
            configure();
            return start();
        }
        throw DeviceError(id.empty() ? "no camera was found" : "no camera has \"" + id + "\" in its name");
    }

    std::optional<Capture> capture(Seconds patience) override {
        std::vector<lc::Request*> done;
        {
            std::unique_lock lock(mutex_);
            arrived_.wait_for(lock, patience, [&] { return !completed_.empty(); });
            done.swap(completed_);
        }
        const Seconds now = steady_time();
        std::optional<Capture> newest;
        std::ranges::reverse(done);
        for (lc::Request* request : done) {
            if (request->status() == lc::Request::RequestCancelled) throw DeviceError("the camera timed out");
            if (!newest && thinner_.wants(now)) newest = read(*request);
            request->reuse(lc::Request::ReuseBuffers);
            queue(*request);
        }
        if (newest) thinner_.took(now);
        return newest;
    }

    void apply(const Controls& controls) override { wanted_ = controls; }

    [[nodiscard]] std::string description() const override {
        const auto crop = camera_->properties().get(lc::properties::ScalerCropMaximum);
        const bool is_cropped = crop && !crop->isNull() &&
                                (20 * crop->width < 19 * active_.width || 20 * crop->height < 19 * active_.height);
        return name_ + ", " + stream().toString() + " from a sensor of " + active_.toString() +
               (is_cropped ? "; the view is cropped to " + crop->toString() : "");
    }

private:
    [[nodiscard]] const lc::StreamConfiguration& stream() const { return configuration_->at(0); }

    [[nodiscard]] std::optional<SensorMode> sensor_mode() const {
        const auto raw = camera_->generateConfiguration({lc::StreamRole::Raw});
        if (!raw || raw->empty()) return std::nullopt;
        return full_view_mode(sizes_in(raw->at(0).formats(), [](const lc::PixelFormat&) { return true; }),
                              in_pixels(active_));
    }

    void configure() {
        const auto areas = camera_->properties().get(lc::properties::PixelArrayActiveAreas);
        if (areas && !areas->empty()) active_ = (*areas)[0].size();
        for (const bool pinned : {true, false}) {
            configuration_ = camera_->generateConfiguration({lc::StreamRole::Viewfinder});
            if (!configuration_ || configuration_->empty()) break;
            lc::StreamConfiguration& wanted = configuration_->at(0);
            if (active_.isNull()) active_ = wanted.size;
            wanted.size = for_libcamera(halved_to_fit(in_pixels(active_)));
            wanted.pixelFormat = lc::formats::RGB888;
            wanted.bufferCount = 4;
            if (scales(wanted.formats())) {
                if (const auto mode = pinned ? sensor_mode() : std::nullopt) pin_mode(*configuration_, *mode);
            } else if (const auto output = full_view_output(sizes_in(wanted.formats(), can_be_read))) {
                wanted.size = for_libcamera(output->size);
                wanted.pixelFormat = lc::PixelFormat::fromString(output->format);
            }
            if (configuration_->validate() == lc::CameraConfiguration::Invalid) continue;
            if (!can_be_read(stream().pixelFormat)) {
                throw DeviceError("the camera's pixel format is not known: " + stream().toString());
            }
            if (camera_->configure(configuration_.get()) == 0) return;
        }
        throw DeviceError("the camera has no mode that can be used");
    }

    void start() {
        allocator_ = std::make_unique<lc::FrameBufferAllocator>(camera_);
        expect_done(allocator_->allocate(stream().stream()), "allocate the camera's buffers");
        for (const auto& buffer : allocator_->buffers(stream().stream())) {
            for (const auto& plane : buffer->planes()) mappings_.try_emplace(plane.fd.get(), plane.fd.get());
            requests_.push_back(camera_->createRequest());
            expect_done(requests_.back() ? requests_.back()->addBuffer(stream().stream(), buffer.get()) : -ENOMEM,
                        "prepare the camera's requests");
        }
        camera_->requestCompleted.connect(this, &LibcameraSensor::complete);
        expect_done(camera_->start(), "start the camera");
        is_started_ = true;
        for (const auto& request : requests_) queue(*request);
    }

    /// Runs on libcamera's thread, which must not be kept waiting.
    void complete(lc::Request* request) {
        const std::lock_guard lock(mutex_);
        completed_.push_back(request);
        arrived_.notify_one();
    }

    void queue(lc::Request& request) {
        if (const auto controls = std::exchange(wanted_, std::nullopt)) {
            std::visit([&](const auto& wanted) { write(wanted, request.controls()); }, *controls);
        }
        expect_done(camera_->queueRequest(&request), "ask the camera for a picture");
    }

    /// Sets a control if this camera has it.
    template <typename T>
    void set(lc::ControlList& list, std::string_view name, std::optional<T> value) const {
        for (const auto& [id, limits] : camera_->controls()) {
            if (value && id->name() == name) list.set(id->id(), lc::ControlValue(*value));
        }
    }

    void set_frame_time(lc::ControlList& list, std::int64_t shortest) const {
        if (camera_->controls().count(&lc::controls::FrameDurationLimits) == 0) return;
        list.set(lc::controls::FrameDurationLimits, {shortest, frame_microseconds});
    }

    void write(const Automatic& automatic, lc::ControlList& list) const {
        constexpr std::int32_t flicker_manual = 1;
        set_frame_time(list, settling_frame_microseconds);
        set<bool>(list, "AeEnable", true);
        set<bool>(list, "AwbEnable", true);
        set<std::int32_t>(list, "AeFlickerMode", flicker_manual);
        set<std::int32_t>(list, "AeFlickerPeriod", automatic.flicker_microseconds);
        if (!automatic.focus) return;
        set<std::int32_t>(list, "AfMode", lc::controls::AfModeAuto);
        set<std::int32_t>(list, "AfTrigger", lc::controls::AfTriggerStart);
    }

    void write(const Exposure& held, lc::ControlList& list) const {
        set_frame_time(list, frame_microseconds);
        if (held.microseconds) set<bool>(list, "AeEnable", false);
        set<std::int32_t>(list, "ExposureTime", held.microseconds);
        set<float>(list, "AnalogueGain", held.gain);
        if (held.lens_position) set<std::int32_t>(list, "AfMode", lc::controls::AfModeManual);
        set<float>(list, "LensPosition", held.lens_position);
        if (!held.colour_gains || camera_->controls().count(&lc::controls::ColourGains) == 0) return;
        set<bool>(list, "AwbEnable", false);
        list.set(lc::controls::ColourGains, {(*held.colour_gains)[0], (*held.colour_gains)[1]});
    }

    std::optional<Capture> read(lc::Request& request) {
        const lc::FrameBuffer& buffer = *request.findBuffer(stream().stream());
        if (buffer.metadata().status != lc::FrameMetadata::FrameSuccess) return std::nullopt;
        const auto& planes = buffer.planes();
        for (const auto& plane : planes) mappings_.at(plane.fd.get()).synchronise(DMA_BUF_SYNC_START);
        Capture capture{picture_in(buffer)};
        for (const auto& plane : planes) mappings_.at(plane.fd.get()).synchronise(DMA_BUF_SYNC_END);
        read_metadata(request.metadata(), capture);
        return capture.picture.empty() ? std::nullopt : std::optional(capture);
    }

    cv::Mat picture_in(const lc::FrameBuffer& buffer) {
        const auto& space = stream().colorSpace;
        vision::Planes planes{.size = in_pixels(stream().size),
                              .strides = {static_cast<int>(stream().stride)},
                              .full_range = space && space->range == lc::ColorSpace::Range::Full};
        std::size_t count = 0;
        for (const auto& plane : buffer.planes()) {
            planes.data.at(count++) = mappings_.at(plane.fd.get()).bytes() + plane.offset;
        }
        if (const auto layout = layout_of(stream().pixelFormat)) {
            return converter_.convert(planes, *layout, halved_to_fit(planes.size));
        }
        const std::size_t length = std::min(buffer.metadata().planes()[0].bytesused, buffer.planes()[0].length);
        return webcam_picture({reinterpret_cast<const char*>(planes.data[0]), length}, planes.size);
    }

    lc::CameraManager manager_;
    std::shared_ptr<lc::Camera> camera_;
    std::string name_;
    lc::Size active_;
    std::unique_ptr<lc::CameraConfiguration> configuration_;
    std::unique_ptr<lc::FrameBufferAllocator> allocator_;
    std::map<int, Mapping> mappings_;
    std::vector<std::unique_ptr<lc::Request>> requests_;
    bool is_started_ = false;
    std::optional<Controls> wanted_;
    FrameThinner thinner_;
    vision::PixelConverter converter_;

    std::mutex mutex_;
    std::condition_variable arrived_;
    std::vector<lc::Request*> completed_;
};

}  // namespace

std::unique_ptr<Sensor> open_sensor(const std::string& id) {
    auto sensor = std::make_unique<LibcameraSensor>();
    sensor->open(id);
    return sensor;
}

}  // namespace kiroku
