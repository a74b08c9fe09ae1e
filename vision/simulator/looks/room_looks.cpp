#include "vision/simulator/looks/looks.hpp"
#include "vision/simulator/looks/palette.hpp"

namespace kiroku::sim {
namespace {

Vec2 spot_on(const BoardLook& board, Dice& dice) {
    const Vec2 far = board.far_corner();
    return {dice.between(-1, far.x + 1), dice.between(-1, far.y + 1)};
}

Vec2 spot_beside(const BoardLook& board, float gap, Dice& dice) {
    const Vec2 middle = board.far_corner() * 0.5F;
    const Vec2 outward = any_heading(dice);
    return middle + outward * ((middle.y + board.margin.y + gap) / std::max(std::abs(outward.x), std::abs(outward.y)));
}

Blob random_blob(Vec2 centre, float radius, float longest_stretch, Dice& dice) {
    return {.centre = centre,
            .axis = any_heading(dice),
            .radius = {radius * dice.scale(1, longest_stretch), radius},
            .softness = dice.scale(0.05F, 1),
            .ragged = dice.chance(0.5F) ? dice.between(0, 0.3F) : 0,
            .boxy = dice.chance(0.3F),
            .colour = {}};
}

Lamp random_lamp(float power, Dice& dice) {
    const float elevation = dice.between(22, 88) * degree;
    return {.direction = lifted(any_heading(dice) * std::cos(elevation), std::sin(elevation)),
            .light = any_tint(0.1F, dice) * (power / std::sqrt(std::sin(elevation))),
            .softness = dice.scale(0.04F, 0.35F)};
}

void add_shadows_and_sun(Lighting& lighting, const BoardLook& board, Dice& dice) {
    while (dice.chance(0.4F)) {
        const Vec2 centre = spot_on(board, dice);
        Blob patch = random_blob(centre, dice.scale(0.7F, 9), 5, dice);
        const float level = dice.chance(0.7F) ? dice.between(0.08F, 0.8F) : dice.scale(1.4F, 6);
        patch.colour = any_tint(0.12F, dice) * level;
        lighting.patches.push_back(patch);
    }
}

void add_glare(Lighting& lighting, const BoardLook& board, Dice& dice) {
    while (dice.chance(0.45F)) {
        const Vec2 centre = spot_on(board, dice);
        const bool sheen = dice.chance(0.4F);
        Blob blob = random_blob(centre, sheen ? dice.between(5, 14) : dice.scale(0.6F, 4.5F), sheen ? 2 : 5, dice);
        blob.softness = sheen ? 1 : dice.between(0.2F, 1);
        const float level = sheen ? dice.scale(0.1F, 0.9F) : dice.scale(0.3F, 3.5F);
        blob.colour = any_tint(0.1F, dice) * level;
        lighting.glare.push_back(blob);
    }
    if (dice.chance(0.12F)) {  // A point of light.
        lighting.glare.push_back(random_blob(spot_on(board, dice), dice.between(0.08F, 0.22F), 2, dice));
        lighting.glare.back().colour = any_colour(dice) * 3 + grey(1);
    }
    if (dice.chance(0.18F)) {
        const Rgb tint = mix(grey(luminance(board.wood.colour)), board.wood.colour, dice.between(0, 1));
        lighting.sheen = tint * dice.scale(0.3F, 2);
    }
}

/// A narrow band of light, which a camera shows as one or two burnt-out channels and the rest nearly black.
void use_coloured_lamp(Sensor& sensor, float exposure, Dice& dice) {
    const Vec2 hue_and_depth{dice.between(0, 360), dice.between(0.35F, 0.9F)};
    sensor.gain = from_hsv(hue_and_depth.x, hue_and_depth.y, 1) * (exposure * dice.scale(0.7F, 2.2F));
    sensor.saturation = dice.between(1, 1.5F);
    const Rgb weights{dice.scale(0.1F, 1), dice.scale(0.1F, 1), dice.scale(0.1F, 1)};
    sensor.grey_weights = weights * (1 / dot(weights, grey(1)));
    sensor.haze *= 0.3F;
}

void add_bowl(Surroundings& table, const BoardLook& board, Dice& dice) {
    const float radius = dice.between(1.5F, 3);
    const Vec2 centre = spot_beside(board, radius * dice.between(0.6F, 1.8F), dice);
    if (dice.chance(0.7F)) {
        const Rgb colour = dice.chance(0.5F) ? from_hsv(22, 0.7F, dice.between(0.15F, 0.7F)) : any_colour(dice);
        table.things.push_back({.centre = centre, .radius = {radius, radius}, .softness = 0.04F, .colour = colour});
    }
    const Colour colour = dice.pick(both_colours);
    for (int count = dice.below(30); count > 0; --count) {
        const Vec2 outward = any_heading(dice);
        table.loose_stones.push_back(
            {centre + outward * (0.75F * radius * std::sqrt(dice.between(0, 1))), colour, dice.between(-1, 1)});
    }
}

}  // namespace

Lighting random_lighting(const BoardLook& board, Conditions conditions, Dice& dice) {
    const bool harsh = conditions == Conditions::harsh;
    const float ambient = dice.between(harsh ? 0.05F : 0.35F, 0.8F);
    const float key = dice.between(0.55F, 1);
    Lighting lighting;
    lighting.ambient = any_tint(0.1F, dice) * ambient;
    lighting.lamps = {random_lamp((1 - ambient) * key, dice), random_lamp((1 - ambient) * (1 - key), dice)};
    lighting.falloff = any_heading(dice);
    lighting.falloff = lighting.falloff * dice.scale(0.004F, harsh ? 0.08F : 0.025F);
    lighting.dapple = dice.scale(0.02F, harsh ? 0.45F : 0.15F);
    lighting.ink_gloss = std::min(dice.between(0.2F, 1.2F), 1.F);
    lighting.contact_shadow = dice.between(0.25F, 0.95F);
    if (harsh) {
        add_shadows_and_sun(lighting, board, dice);
        add_glare(lighting, board, dice);
        lighting.coloured = dice.chance(0.18F);
    }
    if (lighting.coloured && dice.chance(0.6F)) {  // The varnish mirrors a lamp of another colour.
        const Vec2 hue_and_level{dice.between(0, 360), dice.scale(0.2F, 1.5F)};
        lighting.sheen = from_hsv(hue_and_level.x, 0.9F, 1) * hue_and_level.y;
    }
    return lighting;
}

Surroundings random_surroundings(const BoardLook& board, Dice& dice) {
    using enum Pattern;
    Surroundings table;
    table.pattern =
        dice.pick(std::array{plain, plain, plain, wood, wood, wood, speckle, speckle, tiles, plaid, chequer, patches});
    table.colour = dice.chance(0.3F) ? board.wood.colour * dice.scale(0.15F, 1.2F) : any_colour(dice);
    table.second_colour = dice.chance(0.6F) ? table.colour * dice.scale(0.15F, 0.8F) : any_colour(dice);
    table.axis = dice.chance(0.4F) ? heading(dice.around(0.05F)) : any_heading(dice);
    table.period = dice.scale(0.4F, 4);
    for (int count = dice.below(4); count > 0; --count) {
        const Vec2 centre = spot_beside(board, dice.between(0, 6), dice);
        Blob thing = random_blob(centre, dice.scale(0.15F, 4), 8, dice);
        thing.softness = 0.05F;
        thing.colour = dice.chance(0.35F) ? grey(0.85F) : any_colour(dice);
        table.things.push_back(thing);
    }
    for (int count = dice.below(5); count > 0; --count) add_bowl(table, board, dice);
    return table;
}

Viewpoint random_viewpoint(int size, Conditions conditions, Dice& dice) {
    const bool harsh = conditions == Conditions::harsh;
    const bool from_a_seat = harsh && dice.chance(0.45F);
    return {.elevation = (from_a_seat ? dice.between(20, 55) : dice.between(55, 90)) * degree,
            .bearing = harsh && dice.chance(0.3F) ? dice.between(-45, 45) * degree : dice.around(6 * degree),
            .roll = dice.around(2 * degree),
            .distance = static_cast<float>(size + 6) * dice.scale(harsh ? 0.8F : 1.2F, 2.5F)};
}

Sensor random_sensor(const Scene& scene, Conditions conditions, Dice& dice) {
    const bool harsh = conditions == Conditions::harsh;
    const float board_level =
        harsh ? (dice.chance(0.15F) ? dice.scale(0.03F, 0.2F) : dice.between(0.15F, 0.9F)) : dice.between(0.25F, 0.55F);
    const float exposure = board_level / (0.75F * luminance(scene.board.wood.colour) + 0.1F + scene.lighting.sheen.y);
    Sensor sensor{.gain = any_tint(harsh ? 0.27F : 0.1F, dice) * exposure,
                  .haze = dice.scale(0.001F, harsh ? 0.05F : 0.015F),
                  .saturation = dice.between(0.7F, 1.2F),
                  .contrast = dice.between(-0.1F, harsh ? 0.7F : 0.3F),
                  .shoulder = dice.between(0.3F, 1),
                  .blur = dice.chance(0.4F) ? -dice.between(0, 0.7F) : dice.scale(0.25F, harsh ? 1.7F : 0.8F),
                  .noise = dice.scale(0.5F, harsh ? 7 : 2.5F)};
    if (scene.lighting.coloured) use_coloured_lamp(sensor, exposure, dice);
    return sensor;
}

}  // namespace kiroku::sim
