#include "firmware/table/latest_frame.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/input/codecs.hpp"

namespace kiroku {

std::vector<cv::Point2d> SeenFrame::outline() const {
    std::vector<cv::Point2d> shares;
    if (!corners) return shares;
    for (const cv::Point2d corner : *corners) shares.emplace_back(corner.x / picture.cols, corner.y / picture.rows);
    return shares;
}

void LatestFrame::set(SeenFrame frame) {
    const std::lock_guard lock(mutex_);
    frame_ = std::move(frame);
}

SeenFrame LatestFrame::get() const {
    const std::lock_guard lock(mutex_);
    return frame_;
}

std::string LatestFrame::jpeg() const {
    const cv::Mat picture = get().picture;
    return picture.empty() ? "" : vision::encode_jpeg(picture);
}

ui::Viewfinder LatestFrame::viewfinder() const {
    constexpr double side = 288;
    const SeenFrame frame = get();
    const cv::Mat& picture = frame.picture;
    if (picture.empty()) return {};
    const double scale = side / std::max(picture.cols, picture.rows);
    cv::Mat small;
    cv::resize(picture, small, {std::max(cvRound(scale * picture.cols), 1), std::max(cvRound(scale * picture.rows), 1)},
               0, 0, cv::INTER_AREA);
    const auto bitmap = std::make_shared<ui::Bitmap>(small.cols, small.rows);
    cv::cvtColor(small, cv::Mat(small.size(), CV_8UC4, bitmap->data()), cv::COLOR_BGR2BGRA);
    ui::Viewfinder viewfinder{bitmap};
    for (const cv::Point2d corner : frame.outline()) viewfinder.corners.push_back({corner.x, corner.y});
    return viewfinder;
}

}  // namespace kiroku
