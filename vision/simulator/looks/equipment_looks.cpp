#include "vision/simulator/looks/looks.hpp"
#include "vision/simulator/looks/palette.hpp"

namespace kiroku::sim {
namespace {

Rgb board_colour(bool harsh, Dice& dice) {
    const float kind = dice.between(0, harsh ? 1 : 0.75F);
    Vec3 hsv;
    if (kind < 0.55F) {  // Kaya, beech and bamboo.
        hsv = {dice.between(26, 50), dice.between(0.28F, 0.7F), dice.between(0.62F, 0.9F)};
    } else if (kind < 0.75F) {  // Birch.
        hsv = {dice.between(22, 55), dice.between(0.15F, 0.35F), dice.between(0.68F, 0.9F)};
    } else if (kind < 0.82F) {  // Paper and white plastic.
        hsv = {dice.between(0, 70), dice.between(0, 0.14F), dice.between(0.72F, 0.95F)};
    } else if (kind < 0.89F) {  // Yellow vinyl.
        hsv = {dice.between(35, 58), dice.between(0.6F, 0.95F), dice.between(0.75F, 0.97F)};
    } else if (kind < 0.97F) {  // Dark and red woods.
        hsv = {dice.between(8, 32), dice.between(0.35F, 0.8F), dice.between(0.3F, 0.65F)};
    } else {
        hsv = {dice.between(0, 360), dice.between(0.2F, 0.8F), dice.between(0.5F, 0.9F)};
    }
    return from_hsv(hsv.x, hsv.y, hsv.z);
}

Wood random_wood(bool harsh, Dice& dice) {
    return {.colour = board_colour(harsh, dice),
            .grain_axis = heading((dice.chance(0.5F) ? pi / 2 : 0) + dice.around(0.04F)),
            .grain = dice.scale(0.015F, 0.28F),
            .grain_frequency = dice.scale(1.5F, 9),
            .blotches = dice.scale(0.02F, 0.2F),
            .strips = dice.chance(0.3F) ? dice.between(0.03F, 0.22F) : 0,
            .strip_width = dice.scale(0.3F, 4),
            .stains = harsh && dice.chance(0.12F) ? dice.between(0.1F, 0.5F) : 0};
}

void decorate_margin(BoardLook& board, Dice& dice) {
    const float room = std::min(board.margin.x, board.margin.y);
    if (dice.chance(0.12F)) board.second_border = dice.between(0.12F, std::min(room, 0.6F));
    if (room > 0.65F && dice.chance(0.4F)) {
        board.letter_size = dice.between(0.12F, 0.3F);
        board.lettering = dice.between(0.42F, std::min(room - 0.15F, 1.1F));
    }
    if (dice.chance(0.18F)) {
        board.frame = std::max(room - dice.between(0.1F, 0.7F), 0.3F);
        board.frame_colour =
            dice.chance(0.5F) ? grey(dice.between(0.6F, 0.9F)) : board.wood.colour * dice.scale(0.1F, 1);
    }
}

void add_marks(BoardLook& board, Dice& dice) {
    const Vec2 far = board.far_corner();
    while (dice.chance(0.45F)) {  // Tape, labels and corner pieces.
        const float outside = dice.between(0.1F, 1);
        const Vec2 centre{dice.chance(0.5F) ? -outside : far.x + outside,
                          dice.pick(std::array{-outside, far.y + outside, dice.between(0, far.y)})};
        board.marks.push_back({centre,
                               any_heading(dice),
                               {dice.between(0.4F, 1.6F), dice.between(0.2F, 0.9F)},
                               0.1F,
                               dice.between(0, 0.3F),
                               true,
                               grey(dice.chance(0.6F) ? 0.85F : 0.01F)});
    }
    while (dice.chance(0.4F)) {  // Knots, scratches and crumbs.
        const Vec2 centre{dice.between(0, far.x), dice.between(0, far.y)};
        board.marks.push_back({centre,
                               any_heading(dice),
                               {dice.scale(0.08F, 1), dice.scale(0.03F, 0.2F)},
                               0.7F,
                               0.3F,
                               false,
                               board.wood.colour * dice.scale(0.1F, 1.6F)});
    }
}

BoardLook random_board(int size, bool harsh, Dice& dice) {
    BoardLook board;
    board.size = size;
    board.aspect = dice.between(0.96F, 1.09F);
    const float margin = dice.chance(size == 19 ? 0.12F : 0.4F) ? dice.between(1.3F, 5) : dice.between(0.45F, 1.3F);
    board.margin = {margin, margin * dice.between(0.95F, 1.2F)};
    board.thickness = dice.scale(0.08F, 3);
    board.wood = random_wood(harsh, dice);

    const bool light_lines = harsh && dice.chance(luminance(board.wood.colour) < 0.13F ? 0.45F : 0.01F);
    board.ink = light_lines ? from_hsv(45, dice.between(0, 0.5F), 0.85F) : board.wood.colour * dice.scale(0.01F, 0.2F);
    board.ink_strength = dice.between(harsh ? 0.3F : 0.75F, 1);
    board.line_width = dice.scale(harsh ? 0.025F : 0.04F, harsh ? 0.115F : 0.08F);
    board.edge_line_width = board.line_width * (dice.chance(0.4F) ? dice.between(1.2F, 2.2F) : 1);
    board.star_radius = dice.chance(0.1F) ? 0 : board.line_width / 2 + dice.scale(0.03F, 0.15F);
    decorate_margin(board, dice);
    if (harsh) add_marks(board, dice);

    if (harsh && dice.chance(0.05F)) {
        board.overrun = {dice.between(0, 0.8F), dice.between(0, 0.8F)};
        board.lettering = board.second_border = 0;
    }
    if (dice.chance(0.22F)) {
        board.seam_at =
            static_cast<float>(size - 1) / 2 + (dice.chance(0.7F) ? dice.around(0.03F) : dice.between(-0.5F, 0.5F));
        board.seam_width = dice.scale(0.03F, 0.2F);
        board.seam_colour = dice.chance(0.8F) ? board.wood.colour * dice.scale(0.02F, 0.4F) : grey(0.8F);
    }
    return board;
}

PerColour<StoneLook> random_stones(const BoardLook& board, bool harsh, Dice& dice) {
    const float radius = harsh && dice.chance(0.15F) ? dice.between(0.36F, 0.45F) : dice.between(0.44F, 0.515F);
    const float gloss = dice.scale(0.2F, harsh ? 2.2F : 1.2F);
    const float polish = dice.between(0, 1);
    StoneLook black{grey(dice.scale(0.004F, 0.045F)) * any_tint(0.2F, dice), radius, gloss, polish, 0, 0.3F};
    StoneLook white{grey(dice.between(0.62F, 0.92F)) * any_tint(0.05F, dice),
                    radius * dice.between(0.96F, 1.01F),
                    gloss * 0.7F,
                    polish,
                    squared(dice.between(0, harsh ? 0.7F : 0.4F)),
                    dice.scale(0.02F, 0.18F)};
    if (harsh && dice.chance(0.2F)) {  // Cream and jade whites.
        const Vec2 hue_and_depth{dice.between(35, dice.chance(0.2F) ? 240 : 100), dice.between(0.08F, 0.45F)};
        white.colour = from_hsv(hue_and_depth.x, hue_and_depth.y, dice.between(0.8F, 0.95F));
    }
    if (harsh && dice.chance(0.15F)) white.colour = white.colour * dice.between(0.55F, 0.9F);  // Grey glass.
    if (harsh && dice.chance(0.14F)) {  // Green, blue and brown glass for black.
        const Vec2 hue_and_depth{dice.pick(std::array{25.F, 120.F, 145.F, 165.F, 235.F}), dice.between(0.3F, 0.8F)};
        black.colour = from_hsv(hue_and_depth.x, hue_and_depth.y, dice.between(0.2F, 0.45F));
        black.variety = dice.between(0.2F, 0.7F);
    }
    black.colour = black.colour * std::min(1.F, 0.3F * luminance(board.wood.colour) / luminance(black.colour));
    if (harsh && dice.chance(0.14F)) {  // Matt black stones that a lamp turns grey.
        const float level = std::min(luminance(board.wood.colour), 0.5F * luminance(white.colour));
        black.colour = mix(grey(1), board.wood.colour * (1 / luminance(board.wood.colour)), dice.between(0, 0.5F)) *
                       (level * dice.between(0.2F, 0.62F));
        black.variety = dice.between(0.05F, 0.25F);
    }

    return {black, white};
}

StoneSet random_stone_set(const BoardLook& board, bool harsh, Dice& dice) {
    StoneSet set{.looks = random_stones(board, harsh, dice)};
    set.half_height = set.looks.black.radius * dice.between(0.25F, harsh ? 0.56F : 0.5F);
    set.centre_height = set.half_height * (dice.chance(0.35F) ? 0.4F : 1);
    set.sloppiness = dice.between(0.02F, harsh ? 0.15F : 0.07F);
    if (harsh && dice.chance(0.3F)) set.glare_caught = dice.between(0, 0.4F);
    if (harsh && dice.chance(0.2F)) {  // A club's bowls hold stones from several sets.
        set.borrowed = random_stones(board, false, dice);
        set.borrowed_from = dice.between(-0.3F, 0.9F);
        if (dice.chance(0.6F)) {
            set.borrowed.black.colour = grey(luminance(board.wood.colour) * dice.between(0.04F, 0.2F));
            set.borrowed.black.polish = dice.between(0, 0.3F);
        }
    }
    return set;
}

}  // namespace

Scene random_scene(int size, Conditions conditions, Dice& dice) {
    const bool harsh = conditions == Conditions::harsh;
    Scene scene;
    scene.board = random_board(size, harsh, dice);
    scene.stone_set = random_stone_set(scene.board, harsh, dice);
    scene.lighting = random_lighting(scene.board, conditions, dice);
    scene.surroundings = random_surroundings(scene.board, dice);
    scene.noise_origin = {dice.between(0, 200), dice.between(0, 200)};
    return scene;
}

Bowl random_bowl(Vec2 centre, Dice& dice) {
    Bowl bowl{.centre = centre, .radius = dice.between(1.8F, 3.2F)};
    bowl.height = dice.chance(0.3F) ? dice.between(0.6F, 1.2F) : dice.between(1.8F, 3.6F);
    bowl.rim = dice.chance(0.15F) ? bowl.radius : dice.scale(0.1F, 0.7F);
    bowl.colour =
        dice.chance(0.5F) ? from_hsv(dice.between(10, 40), 0.7F, dice.between(0.15F, 0.7F)) : any_colour(dice);
    bowl.grain = dice.scale(0.03F, 0.4F);
    bowl.heap_depth = dice.between(0, 0.3F) * bowl.height;
    const Colour colour = dice.pick(both_colours);
    for (int count = dice.chance(0.25F) ? dice.below(12) : 30 + dice.below(50); count > 0; --count) {
        const Vec2 outward = any_heading(dice);
        bowl.heap.push_back(
            {centre + outward * ((bowl.radius - 0.5F) * std::sqrt(dice.between(0, 1))), colour, dice.between(-1, 1)});
    }
    return bowl;
}

Pebble put_stone(const Scene& scene, int column, int row, Colour colour, Dice& dice) {
    const Vec2 slip{dice.around(scene.stone_set.sloppiness), dice.around(scene.stone_set.sloppiness)};
    return {scene.board.place(static_cast<float>(column), static_cast<float>(row)) + slip, colour, dice.between(-1, 1)};
}

}  // namespace kiroku::sim
