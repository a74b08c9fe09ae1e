#include "vision/simulator/render/arm.hpp"

namespace kiroku::sim {
namespace {

/// How far each finger is stretched out, from the first to the little one.
std::array<float, 4> stretch_of(Grip grip) {
    switch (grip) {
        case Grip::scissors: return {1, 1, 0.25F, 0.2F};
        case Grip::pinch: return {0.8F, 0.6F, 0.5F, 0.45F};
        case Grip::point: return {1, 0.25F, 0.22F, 0.2F};
        case Grip::flat: break;
    }
    return {1, 1, 1, 1};
}

/// Two joints, a crease between them, and a nail unless the finger is curled.
void add_finger(std::vector<Limb>& limbs, const PlayerLook& look, Vec2 knuckle, Vec2 tip, float thickness) {
    const float radius = look.finger_radius * thickness;
    const Vec2 span = tip - knuckle;
    const Vec2 ahead = span * (1 / length(span));
    const Vec2 joint = mix(knuckle, tip, 0.48F) + across(span) * 0.025F;
    limbs.push_back({knuckle, joint, 1.15F * radius, radius, look.skin, look.skin_texture});
    limbs.push_back({joint, tip, 1.03F * radius, 0.8F * radius, look.skin, look.skin_texture});
    const Vec2 half = across(ahead) * (0.5F * radius);
    limbs.push_back({joint - half, joint + half, 0.06F, 0.06F, look.skin * Rgb{0.75F, 0.6F, 0.6F}, {}, true});
    if (length(span) < 2.5F) return;
    limbs.push_back({tip + ahead * 0.08F, tip - ahead * 0.16F, 0.55F * radius, 0.5F * radius, look.nails, {}, true});
}

}  // namespace

// A hand is laid out from its knuckles, and then moved so that the leading fingertip is at the origin.
Figure arm(const PlayerLook& look, const ArmPose& pose) {
    constexpr std::array lengths{3.7F, 4.F, 3.7F, 3.F};
    const std::array stretch = stretch_of(pose.grip);
    std::vector<Limb> limbs;
    std::array<Vec2, 4> tips;
    for (std::size_t finger = 0; finger < tips.size(); ++finger) {
        const float offset = static_cast<float>(finger) - 1;
        const Vec2 knuckle{0.15F * std::abs(offset), 0.84F * offset};
        tips[finger] = knuckle - heading(-(offset + 0.4F) * pose.spread) * (lengths[finger] * stretch[finger]);
        add_finger(limbs, look, knuckle, tips[finger], finger == 3 ? 0.85F : 1);
        if (finger != 2 || !look.ring) continue;
        limbs.push_back(
            {knuckle + Vec2{-0.8F, -0.3F}, knuckle + Vec2{-0.8F, 0.3F}, 0.13F, 0.13F, *look.ring, {}, true});
    }
    const Vec2 open_thumb = pose.grip == Grip::flat ? Vec2{-0.2F, -2.1F - 4 * pose.spread} : Vec2{0.3F, -1.3F};
    add_finger(limbs, look, {2.4F, -1}, pose.grip == Grip::pinch ? tips[0] + Vec2{0.7F, -0.7F} : open_thumb, 1.2F);
    limbs.push_back({{1.1F, 0.4F}, {3.5F, 0.3F}, 1.75F, 1.3F, look.skin, look.skin_texture});
    const Vec2 cuff{look.cuff - 3, 0.3F};
    limbs.push_back({{3.5F, 0.3F}, cuff, 1.2F, 1.2F + 0.025F * look.cuff, look.skin, look.skin_texture});
    limbs.push_back({cuff, {45, 0}, look.sleeve_radius, look.sleeve_radius + 1, look.sleeve, look.cloth});

    const Vec2 lead = tips[pose.grip == Grip::scissors || pose.grip == Grip::flat ? 1 : 0];
    for (Limb& limb : limbs) {
        for (Vec2* end : {&limb.from, &limb.to}) {
            *end = *end - lead;
            if (look.is_left_handed) end->y = -end->y;
        }
    }
    std::optional<HeldStone> held = pose.held;
    if (held) held->pebble.centre = held->pebble.centre + pose.fingertip;
    return {std::move(limbs), {pose.fingertip, pose.towards_elbow, pose.height, look.scale, pose.blur}, held};
}

Figure head(const PlayerLook& look, Vec2 front, Vec2 towards_seat) {
    const Texture hair{.mottle = 0.15F, .ridges = 0.55F, .frequency = {0.5F, 5}, .gloss = 0.03F, .rim = 0.3F};
    return {{{{3.2F, 0}, {5, 0}, 3.2F, 3.5F, look.hair, hair},
             {{0.3F, 0}, {1, 0}, 0.5F, 0.9F, look.skin, look.skin_texture},
             {{11.5F, -6}, {11.5F, 6}, 3.5F, 3.5F, look.sleeve, look.cloth}},
            {front, towards_seat, 4, look.scale, 0.3F}};
}

}  // namespace kiroku::sim
