// Renders training samples to standard output, for train.py: each is a line of JSON, then its blue-green-red pixels.
// A sample is a small window on a random scene, since many small views teach more than a few whole ones.

#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "vision/simulator/looks/looks.hpp"
#include "vision/simulator/looks/palette.hpp"
#include "vision/simulator/render/noise.hpp"
#include "vision/simulator/render/renderer.hpp"

namespace kiroku::sim {
namespace {

constexpr int reader_cells = 10;
constexpr int finder_pixels = 160;
constexpr float furthest_slip = 0.48F;

/// A scene, with each point's stone at hand.
struct Subject {
    Scene scene;
    std::vector<std::optional<Pebble>> points;
    std::vector<Figure> figures;
    std::optional<Bowl> bowl;

    [[nodiscard]] bool has_point(int column, int row) const {
        return std::min(column, row) >= 0 && std::max(column, row) < scene.board.size;
    }
};

Vec2 near_place(Vec2 place, Vec2 at) {
    return {std::clamp(at.x, place.x - furthest_slip, place.x + furthest_slip),
            std::clamp(at.y, place.y - furthest_slip, place.y + furthest_slip)};
}

/// A stone that is off its point pushes its neighbours off theirs.
void push_apart(Subject& subject) {
    const BoardLook& board = subject.scene.board;
    const float width = 1.9F * subject.scene.stone_set.looks.black.radius;
    const auto push = [&](int index, Vec2 by) {
        Vec2& centre = subject.points[index]->centre;
        const auto [row, column] = std::div(index, board.size);
        centre = near_place(board.place(static_cast<float>(column), static_cast<float>(row)), centre + by);
    };
    const auto count = static_cast<int>(subject.points.size());
    for (int round = 0; round < 3; ++round) {
        for (int index = 0; index < count; ++index) {
            for (const int next : {index + 1, index + board.size - 1, index + board.size, index + board.size + 1}) {
                if (next >= count || !subject.points[index] || !subject.points[next]) continue;
                const Vec2 apart = subject.points[next]->centre - subject.points[index]->centre;
                const Vec2 half = apart * (0.5F * std::max(width / (length(apart) + 1e-3F) - 1, 0.F));
                push(next, half);
                push(index, half * -1);
            }
        }
    }
}

/// Stones in patches and walls, from an empty board to a full one.
void scatter_stones(Subject& subject, bool one_colour, Dice& dice) {
    Scene& scene = subject.scene;
    const float density = one_colour
                              ? dice.between(0.5F, 1.5F)
                              : dice.pick(std::array{0.F, 0.04F, 0.12F, 0.25F, 0.4F, 0.55F, 0.65F, 0.75F, 0.85F, 1.1F});
    const float clumping = dice.between(0, 1.2F) * std::min(2 * density, 1.F);
    const float mingling = dice.scale(0.1F, 2);
    const float bias = one_colour ? dice.pick(std::array{-3.F, 3.F}) : dice.around(0.25F);
    const float crowding = dice.chance(0.25F) ? dice.between(0, 0.35F) : 0;  // Whole rows pushed off their points.
    const float carelessness = dice.chance(0.3F) ? dice.between(0.1F, 0.45F) : 0.03F;
    const float frequency = dice.scale(0.12F, 0.5F);
    for (int row = 0; row < scene.board.size; ++row) {
        for (int column = 0; column < scene.board.size; ++column) {
            const Vec2 at = Vec2{static_cast<float>(column), static_cast<float>(row)} * frequency + scene.noise_origin;
            std::optional<Pebble>& point = subject.points.emplace_back();
            if (!dice.chance(std::min(density + clumping * noise(at + Vec2{17, 5}), 0.96F))) continue;
            const Colour colour =
                noise(at) + bias + dice.between(-mingling, mingling) > 0 ? Colour::black : Colour::white;
            point = put_stone(scene, column, row, colour, dice);
            const Vec2 place = scene.board.place(static_cast<float>(column), static_cast<float>(row));
            const Vec2 shove = Vec2{noise(place * 0.4F + Vec2{3, 40}), noise(place * 0.4F + Vec2{50, 9})} * crowding;
            const Vec2 thrown{dice.between(-furthest_slip, furthest_slip), dice.between(-furthest_slip, furthest_slip)};
            point->centre = near_place(place, dice.chance(carelessness) ? place + thrown : point->centre + shove);
        }
    }
    push_apart(subject);
    for (const std::optional<Pebble>& point : subject.points) {
        if (point) scene.stones.push_back(*point);
    }
    if (scene.board.margin.x < 1.2F || !dice.chance(0.3F)) return;
    for (int count = dice.below(8); count > 0; --count) {  // Prisoners on the margin.
        const Vec2 at{-dice.between(1, scene.board.margin.x), dice.between(0, scene.board.far_corner().y)};
        scene.stones.push_back({at, dice.pick(both_colours), 0});
    }
}

float palest_black(const Scene& scene) {
    return std::max(luminance(scene.stone_set.looks.black.colour), luminance(scene.stone_set.borrowed.black.colour));
}

/// Whether the eye could tell a stone's colour from the wood alone, with none of the other colour beside it.
bool has_plain_colours(const Scene& scene) {
    const float wood = luminance(scene.board.wood.colour + scene.lighting.sheen);
    return palest_black(scene) < 0.3F * wood && luminance(scene.stone_set.looks.white.colour) > 0.55F * wood;
}

Subject random_subject(Dice& dice) {
    const int size = dice.pick(std::array{9, 13, 19, 19, 19});
    Subject subject{random_scene(size, dice.chance(0.85F) ? Conditions::harsh : Conditions::fair, dice)};
    const bool is_mixed = subject.scene.stone_set.borrowed_from < 1;
    scatter_stones(subject, has_plain_colours(subject.scene) && dice.chance(is_mixed ? 0.35F : 0.1F), dice);
    return subject;
}

/// An arm near a spot: as often with its fingers there, and perhaps a stone in them, as merely passing over.
Figure random_figure(const Scene& scene, Vec2 near, Dice& dice) {
    using enum Grip;
    const PlayerLook look = random_player(dice);
    const Vec2 towards_player = any_heading(dice);
    const Vec2 spot = near + Vec2{dice.around(2), dice.around(2)};
    if (dice.chance(0.08F)) return head(look, spot - towards_player * dice.between(-2, 6), towards_player);

    ArmPose pose{.fingertip = spot - towards_player * (dice.chance(0.68F) ? dice.between(-1, 3) : dice.scale(3, 18)),
                 .towards_elbow = towards_player,
                 .height = dice.scale(0.35F, 3),
                 .grip = dice.pick(std::array{scissors, scissors, scissors, pinch, point, flat}),
                 .spread = dice.between(-0.1F, 0.25F),
                 .blur = dice.chance(0.3F) ? dice.scale(0.1F, 1) : 0,
                 .held = {}};
    if (pose.grip == scissors && dice.chance(0.5F)) pose.spread = dice.between(0.25F, 0.65F);
    if (dice.chance(0.6F)) {
        const Vec2 from_tip = towards_player * -dice.between(0.05F, 0.65F) + across(towards_player) * dice.around(0.1F);
        pose.held = {{from_tip, dice.pick(both_colours), dice.between(-1, 1)}, dice.chance(0.45F)};
    }
    if (pose.held && dice.chance(0.5F)) {  // It is down on a point, with the finger still on it.
        const Vec2 point = scene.board.place(std::round(pose.fingertip.x), std::round(pose.fingertip.y));
        pose.fingertip = point - pose.held->pebble.centre;
        pose.height = 0.3F;
    }
    return arm(look, pose);
}

void add_figures(Subject& subject, Vec2 near, float chance, Dice& dice) {
    for (; subject.figures.size() < 2 && dice.chance(chance); chance = 0.25F) {
        subject.figures.push_back(random_figure(subject.scene, near, dice));
    }
    if (dice.chance(0.07F)) subject.bowl = random_bowl(near + Vec2{dice.around(3), dice.around(3)}, dice);
}

float hidden_share(const Subject& subject, const Camera& camera, Vec2 place) {
    float share = subject.bowl ? subject.bowl->hides(camera, place) : 0;
    for (const Figure& figure : subject.figures) share = std::max(share, figure.hides(camera, place));
    return share;
}

/// What a camera that sets its own exposure multiplies the light by. It burns out the wood between black stones, but
/// stops short of making them white.
float metered(const Scene& scene, const Radiance& radiance, const Sensor& sensor, Dice& dice) {
    float sum = 0;
    for (const Rgb& pixel : radiance.pixels) sum += luminance(pixel * sensor.gain);
    const float black = (palest_black(scene) + 0.04F * scene.stone_set.looks.black.gloss) * luminance(sensor.gain);
    return std::min({dice.scale(0.15F, 0.55F) * static_cast<float>(radiance.pixels.size()) / sum, 0.16F / black, 6.F});
}

Photo photograph(const Subject& subject, const Camera& camera, int width, int height, float softest, Dice& dice) {
    Radiance radiance(width, height);
    render(subject.scene, camera, radiance.whole(), radiance);
    if (subject.bowl) subject.bowl->draw(subject.scene, camera, radiance);
    for (const Figure& figure : subject.figures) figure.draw(subject.scene, camera, radiance);
    Sensor sensor = random_sensor(subject.scene, Conditions::harsh, dice);
    sensor.blur = std::min(sensor.blur, softest);
    if (!subject.scene.lighting.coloured && dice.chance(0.3F)) {
        sensor.gain = sensor.gain * metered(subject.scene, radiance, sensor, dice);
    }
    return develop(std::move(radiance), sensor, dice);
}

std::ostream& operator<<(std::ostream& out, Vec2 at) {
    return out << at.x << ',' << at.y;
}

/// Each point is [x, y, stone, hidden, x, y, x, y], where stone is -1 off the grid, 0 empty, 1 black or 2 white. The
/// pixels show the point, the middle of a stone that is exactly on it, and the middle of the stone that it has.
void write_sample(const Subject& subject, const Camera& camera, Region points, const Photo& photo) {
    const BoardLook& board = subject.scene.board;
    const float height = subject.scene.stone_set.centre_height;
    std::cout << R"({"width":)" << photo.width << R"(,"height":)" << photo.height << R"(,"stone_height":)" << height
              << R"(,"points":[)";
    const char* separator = "";
    for (int row = points.top; row < points.bottom; ++row) {
        for (int column = points.left; column < points.right; ++column) {
            const Vec2 place = board.place(static_cast<float>(column), static_cast<float>(row));
            int stone = subject.has_point(column, row) ? 0 : -1;
            Vec2 centre = place;
            if (stone == 0) {
                if (const auto& pebble = subject.points[row * board.size + column]) {
                    stone = pebble->colour == Colour::black ? 1 : 2;
                    centre = pebble->centre;
                }
            }
            std::cout << std::exchange(separator, ",") << '[' << camera.project(lifted(place, 0)) << ',' << stone << ','
                      << hidden_share(subject, camera, centre) << ',' << camera.project(lifted(place, height)) << ','
                      << camera.project(lifted(centre, height)) << ']';
        }
    }
    std::cout << "]}\n";
    std::cout.write(reinterpret_cast<const char*>(photo.pixels.data()),
                    static_cast<std::streamsize>(3 * photo.pixels.size()));
}

/// Looks at the board's middle, and shows the cell at `spot` with the area of a square `pitch` pixels wide.
Camera random_camera(const BoardLook& board, Vec2 spot, float pitch, Dice& dice) {
    Camera camera = aim(random_viewpoint(board.size, Conditions::harsh, dice), board.far_corner() * 0.5F, 1);
    const auto step = [&](Vec2 by) { return camera.project(lifted(spot + by, 0)) - camera.project(lifted(spot, 0)); };
    camera.focal *= pitch / std::sqrt(std::abs(dot(across(step({1, 0})), step({0, 1}))));
    return camera;
}

void write_reader_sample(Dice& dice) {
    Subject subject = random_subject(dice);
    const BoardLook& board = subject.scene.board;
    const int overhang = dice.chance(0.25F) ? 4 : 1;
    const auto start = [&] {
        return std::clamp(dice.below(board.size - reader_cells + 11) - 5, -overhang,
                          board.size + overhang - reader_cells);
    };
    Region points{start(), start(), 0, 0};
    if (dice.chance(0.025F)) points = {board.size, -2, 0, 0};  // No board at all.
    points.right = points.left + reader_cells;
    points.bottom = points.top + reader_cells;
    const Vec2 first = board.place(static_cast<float>(points.left - 1), static_cast<float>(points.top - 1));
    const Vec2 last = board.place(static_cast<float>(points.right), static_cast<float>(points.bottom));
    add_figures(subject, mix(first, last, 0.5F), 0.4F, dice);

    const float pixels_a_cell = dice.scale(10, 24);
    Camera camera = random_camera(board, mix(first, last, 0.5F), pixels_a_cell, dice);
    const auto [low, high] = camera.bounds(first, last);
    camera.centre = low * -1;
    const Photo photo = photograph(subject, camera, static_cast<int>(high.x - low.x), static_cast<int>(high.y - low.y),
                                   pixels_a_cell / 14, dice);
    write_sample(subject, camera, points, photo);
}

void write_finder_sample(Dice& dice) {
    Subject subject = random_subject(dice);
    const BoardLook& board = subject.scene.board;
    const float pixels_a_cell = dice.scale(7, board.size == 19 ? 25 : 48);
    const Vec2 middle = board.far_corner() * 0.5F;
    const float reach = middle.x + (dice.chance(0.12F) ? 12 : 0.5F);
    const Vec2 target = middle + Vec2{dice.between(-reach, reach), dice.between(-reach, reach)};
    add_figures(subject, target, 0.12F, dice);

    Camera camera = random_camera(board, middle, pixels_a_cell, dice);
    camera.centre = Vec2{finder_pixels / 2.F, finder_pixels / 2.F} - camera.project(lifted(target, 0));
    const Photo photo = photograph(subject, camera, finder_pixels, finder_pixels, pixels_a_cell / 20, dice);
    write_sample(subject, camera, {0, 0, board.size, board.size}, photo);
}

}  // namespace
}  // namespace kiroku::sim

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() != 3 || (words[0] != "reader" && words[0] != "finder")) {
        std::cerr << "usage: render-samples reader|finder FIRST_SEED COUNT\n";
        return 2;
    }
    std::ios::sync_with_stdio(false);
    const std::uint64_t first = std::stoull(words[1]);
    for (std::uint64_t seed = first; seed < first + std::stoull(words[2]); ++seed) {
        kiroku::Dice dice(seed);
        (words[0] == "reader" ? kiroku::sim::write_reader_sample : kiroku::sim::write_finder_sample)(dice);
    }
    return 0;
}
