#include "vision/input/frame_source.hpp"

#include "vision/input/files.hpp"
#include "vision/input/photo_series.hpp"
#include "vision/input/picture_file.hpp"
#include "vision/input/video_file.hpp"

namespace kiroku::vision {

std::unique_ptr<FrameSource> open_footage(const std::filesystem::path& path, Frames wanted) {
    std::error_code unreadable;
    if (std::filesystem::is_directory(path, unreadable)) return open_photos(photos_in(path));
    return picture_format(read_start(path)) ? open_photos({path}) : open_video(path, wanted);
}

}  // namespace kiroku::vision
