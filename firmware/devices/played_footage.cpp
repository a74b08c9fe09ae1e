#include "firmware/devices/played_footage.hpp"

#include "engine/errors.hpp"
#include "firmware/devices/pacer.hpp"
#include "firmware/system/log.hpp"

namespace kiroku {
namespace {

class PlayedFootage final : public Camera {
public:
    PlayedFootage(std::unique_ptr<vision::FrameSource> source, double speed)
        : source_(std::move(source)), coming_(source_->next()), pacer_(speed) {
        if (!coming_) throw InputError(source_->damage().empty() ? "there are no frames" : source_->damage().front());
        picture_ = coming_->picture.whole();
    }

    Shot next(bool /*has_board*/) override {
        const Seconds now = pacer_.next();
        const double stretch = source_->cadence() == Cadence::snapshots ? 2 : 1;
        while (coming_ && stretch * coming_->time <= now + frame_time / 2) {
            picture_ = coming_->picture.whole();
            coming_ = source_->next();
            if (!coming_) std::ranges::for_each(source_->damage(), log);
        }
        return {now, picture_};
    }

private:
    std::unique_ptr<vision::FrameSource> source_;
    std::optional<vision::Frame> coming_;
    cv::Mat picture_;
    Pacer pacer_;
};

}  // namespace

std::unique_ptr<Camera> played_footage(std::unique_ptr<vision::FrameSource> source, double speed) {
    return std::make_unique<PlayedFootage>(std::move(source), speed);
}

}  // namespace kiroku
