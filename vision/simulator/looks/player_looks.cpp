#include "vision/simulator/looks/looks.hpp"
#include "vision/simulator/looks/palette.hpp"

namespace kiroku::sim {
namespace {

/// From the darkest to the palest, with the casts that a camera gives it. Some of it is the colour of a board.
Rgb random_skin(Dice& dice) {
    const Vec3 hsv{dice.between(2, 40), dice.between(0.15F, 0.62F), dice.between(0.22F, 0.95F)};
    return from_hsv(hsv.x, hsv.y, hsv.z);
}

Rgb random_hair(Dice& dice) {
    const Vec3 hsv{dice.between(15, 45), dice.between(0, 0.6F), dice.scale(0.06F, 0.85F)};
    return from_hsv(hsv.x, hsv.y, hsv.z);
}

}  // namespace

PlayerLook random_player(Dice& dice) {
    PlayerLook look{.skin = random_skin(dice)};
    look.skin_texture = {.mottle = dice.scale(0.03F, 0.25F),
                         .ridges = dice.scale(0.02F, 0.25F),
                         .frequency = {dice.scale(0.3F, 1.5F), dice.scale(1.5F, 4)},
                         .gloss = dice.scale(0.003F, 0.1F),
                         .rim = dice.between(-0.2F, 0.6F)};
    look.nails = dice.chance(0.12F) ? any_colour(dice) : mix(look.skin, {0.75F, 0.5F, 0.48F}, dice.between(0, 0.5F));
    if (dice.chance(0.15F)) look.ring = grey(dice.scale(0.05F, 0.9F));
    look.finger_radius = dice.between(0.29F, 0.46F);
    look.scale = dice.scale(0.7F, 1.45F);
    look.is_left_handed = dice.chance(0.4F);

    const Rgb neutral = grey(dice.chance(0.6F) ? dice.scale(0.005F, 0.06F) : dice.between(0.3F, 0.85F));
    look.sleeve = dice.chance(0.5F) ? neutral : any_colour(dice);
    const float folds = dice.scale(0.4F, 3);
    look.cloth = {.ridges = dice.scale(0.03F, 0.8F),
                  .frequency = dice.chance(0.6F) ? Vec2{folds, 0.45F * folds} : Vec2{0.15F * folds, folds},
                  .rim = dice.between(-0.2F, 0.4F)};
    look.cuff = dice.chance(0.55F) ? dice.between(7.5F, 11) : dice.between(11, 28);
    look.sleeve_radius = dice.between(1.5F, 3);
    look.hair = random_hair(dice);
    return look;
}

}  // namespace kiroku::sim
