#include "firmware/cli/inputs.hpp"

#include "engine/referee/settings.hpp"
#include "firmware/cli/batch.hpp"
#include "vision/input/files.hpp"
#include "vision/input/picture_file.hpp"

namespace kiroku::cli {

LoadedGame load_game(const std::string& file, const GameOptions& options) {
    const sgf::Tree tree = std::move(sgf::parse(vision::read_file(file, sgf::largest_file)).front());
    const Terms terms = amended(sgf::read_terms(tree), options.settings);
    return {terms, sgf::replay(tree, terms, options.size)};
}

LoadedPhoto load_photo(const std::string& file, vision::Scanner& scanner) {
    const vision::Picture picture = vision::read_picture(file);
    const auto found = scanner.scan(picture.pixels);
    if (const auto* obstacle = std::get_if<Obstacle>(&found)) throw NotFound(std::string(advice(*obstacle)));
    LoadedPhoto photo{std::get<vision::Scan>(found), {}};
    std::ranges::transform(photo.scan.grid.corners(), photo.corners.begin(),
                           [&](cv::Point2f corner) { return picture.in_original(corner); });
    return photo;
}

}  // namespace kiroku::cli
