#include "firmware/cli/batch.hpp"
#include "firmware/cli/inputs.hpp"

namespace kiroku::cli {

Status scan(const BatchOptions& options) {
    vision::Scanner scanner(options.game.size);
    return answer_each(options, [&](const std::string& file) {
        const LoadedPhoto photo = load_photo(file, scanner);
        const auto& [grid, sighting, doubtful] = photo.scan;
        Json corners = Json::array();
        for (const cv::Point2d corner : photo.corners) {
            corners.push_back({std::round(corner.x * 10) / 10, std::round(corner.y * 10) / 10});
        }
        return Answer{
            {{"size", grid.size()}, {"corners", corners}, {"rows", rows(sighting)}, {"doubtful", json_of(doubtful)}},
            diagram(rows(sighting)) + listing("Doubtful", doubtful, grid.size()) +
                listing("Outside the picture", out_of_view(sighting).points, grid.size())};
    });
}

}  // namespace kiroku::cli
