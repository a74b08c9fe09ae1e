#include "tests/support/pictures.hpp"

#include <fstream>

#include "vision/input/codecs.hpp"
#include "vision/simulator/studio.hpp"

namespace kiroku::test {

Board scattered(int size, float share, std::uint64_t seed) {
    Dice dice(seed);
    Board board(size);
    for (const Point point : board.points()) {
        if (dice.chance(share)) board.set(point, dice.pick(both_colours));
    }
    return board;
}

cv::Mat photo_of(const Board& board, std::uint64_t room) {
    return sim::Studio(board.size(), room).shoot(board);
}

void photograph_game(const std::filesystem::path& folder, const Moves& moves, int size) {
    sim::Studio studio(size, 1);
    Position position(rules::japanese, Board(size));
    std::filesystem::create_directories(folder);
    const auto photograph = [&] {
        std::ofstream(folder / ("move" + std::to_string(position.move_count()) + ".jpg"))
            << vision::encode_jpeg(studio.shoot(position.board()));
    };
    photograph();
    for (const Move move : moves) {
        position = position.after(move);
        photograph();
    }
}

void film(const Scratch& scratch, const std::string& folder, const std::string& video,
          const std::string& ffmpeg_options) {
    scratch.prepare("ffmpeg -v error -framerate 1 -i " + folder +
                    "/move%d.jpg -vf fps=10 -pix_fmt yuv420p -preset ultrafast " + ffmpeg_options + ' ' + video);
}

}  // namespace kiroku::test
