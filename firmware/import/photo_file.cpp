#include "firmware/import/photo_file.hpp"

#include <fmt/format.h>

#include "firmware/import/not_found.hpp"
#include "vision/input/picture_file.hpp"

namespace kiroku {

LoadedPhoto load_photo(const std::string& file, vision::Scanner& scanner) {
    const vision::Picture picture = vision::read_picture(file);
    const auto found = scanner.scan(picture.pixels);
    if (const auto* obstacle = std::get_if<Obstacle>(&found)) throw NotFound(advice(*obstacle));
    LoadedPhoto photo{std::get<vision::Scan>(found), {}, picture.pixels};
    std::ranges::transform(photo.scan.grid.corners(), photo.corners.begin(),
                           [&](cv::Point2f corner) { return picture.in_original(corner); });
    return photo;
}

Board stones_in(const vision::Scan& scan, Warnings& warnings) {
    const Points hidden = scan.sighting.where([](const Glimpse& glimpse) { return glimpse.hidden; });
    if (!hidden.empty()) {
        warnings.add(plural("the photo does not show {} point, here taken as empty",
                            "the photo does not show {} points, here taken as empty")(hidden.size()));
    }
    return stones_of(scan.sighting);
}

}  // namespace kiroku
