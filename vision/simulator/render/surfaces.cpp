#include "vision/simulator/render/surfaces.hpp"

#include "vision/simulator/render/noise.hpp"

namespace kiroku::sim {
namespace {

float from_nearest_whole(float x) {
    return std::abs(x - std::floor(x + 0.5F));
}

Rgb wood_colour(const Wood& wood, Vec2 at, float footprint) {
    const Vec2 q = along(wood.grain_axis, at);
    const float blotch = noise({q.x * 0.15F, q.y * 0.4F});
    const float resolved = saturate(1.5F - wood.grain_frequency * footprint);
    float tone =
        wood.blotches * blotch + wood.grain * resolved * noise({q.x * 0.2F, q.y * wood.grain_frequency + blotch});
    if (wood.strips > 0) {
        const float strip = std::floor(q.y / wood.strip_width);
        tone += wood.strips * patchwork({q.x * 0.12F + strip * 0.37F, strip});
    }
    if (wood.stains > 0) tone -= wood.stains * ramp(0.7F, 0.95F, noise(at * 0.9F)) * ramp(0, 0.5F, blotch);
    return wood.colour * Rgb{1 + 0.8F * tone, 1 + tone, 1 + 1.25F * tone};
}

bool is_star_line(int line, int size) {
    const int inset = size < 13 ? 2 : 3;
    return line == inset || line == size - 1 - inset || line == size / 2;
}

/// The lines and star points. `cell` is in columns and rows.
float grid_ink(const BoardLook& board, Vec2 cell, Vec2 footprint) {
    const auto last = static_cast<float>(board.size - 1);
    const Vec2 line{std::clamp(std::floor(cell.x + 0.5F), 0.F, last), std::clamp(std::floor(cell.y + 0.5F), 0.F, last)};
    const auto ink = [&](float position, float nearest, float blur, float lengthwise, float overrun) {
        const float width = nearest == 0 || nearest == last ? board.edge_line_width : board.line_width;
        return cover_line(std::abs(position - nearest), width, blur) *
               cover(std::min(lengthwise + overrun, last - lengthwise) + width / 2, blur);
    };
    const float lines = std::max(ink(cell.x, line.x, footprint.x, cell.y, board.overrun.y),
                                 ink(cell.y, line.y, footprint.y, cell.x, board.overrun.x));
    if (!is_star_line(static_cast<int>(line.x), board.size) || !is_star_line(static_cast<int>(line.y), board.size)) {
        return lines;
    }
    return std::max(lines, cover(board.star_radius - length(cell - line), footprint.x));
}

/// Coordinates and a second border, `outside` the grid.
float margin_ink(const BoardLook& board, Vec2 cell, Vec2 outside, Vec2 noise_origin, float footprint) {
    const float distance = std::max(outside.x, outside.y);
    const float border = board.second_border > 0
                             ? cover_line(std::abs(distance - board.second_border), board.edge_line_width, footprint)
                             : 0;
    const float sideways = from_nearest_whole(outside.x > outside.y ? cell.y : cell.x);
    if (board.lettering == 0 || std::max(sideways, std::abs(distance - board.lettering)) > board.letter_size ||
        std::min(outside.x, outside.y) > board.letter_size) {
        return border;
    }
    const float stroke = std::abs(noise(cell * (1.1F / board.letter_size) + noise_origin));
    return std::max(border, 0.85F * ramp(0.35F, 0.1F, stroke));
}

float pattern_share(const Surroundings& table, Vec2 q, float footprint) {
    const auto stripe = [&](float x, float width) { return cover_line(from_nearest_whole(x), width, footprint); };
    switch (table.pattern) {
        case Pattern::plain: return 0.1F + 0.1F * noise(q * 0.2F);
        case Pattern::wood:
            return 0.4F + 0.25F * noise({q.x * 0.1F, q.y * 3}) + 0.15F * patchwork({q.x * 0.05F, q.y * 0.3F});
        case Pattern::speckle: return 0.5F + 0.3F * noise(q * 3) + 0.2F * noise(q * 0.9F);
        case Pattern::tiles: return std::max(stripe(q.x, 0.06F), stripe(q.y, 0.06F));
        case Pattern::plaid: return 0.5F * (stripe(q.x, 0.4F) + stripe(q.y, 0.4F));
        case Pattern::chequer: return std::abs(stripe(q.x / 2, 0.5F) - stripe(q.y / 2, 0.5F));
        case Pattern::patches: return ramp(0, 0.06F, noise(q * 0.15F)) * (0.8F + 0.2F * noise(q * 2));
    }
    return 0;
}

}  // namespace

float strength(const Blob& blob, Vec2 at) {
    const Vec2 q = along(blob.axis, at - blob.centre);
    const Vec2 scaled{std::abs(q.x) / blob.radius.x, std::abs(q.y) / blob.radius.y};
    const float farther = std::max(scaled.x, scaled.y);
    if (farther > 1 + blob.ragged) return 0;
    const float fray = blob.ragged > 0 ? blob.ragged * noise({q.x * 0.6F, q.y * 1.3F}) : 0;
    return ramp(1, 1 - blob.softness, (blob.boxy ? farther : length(scaled)) + fray);
}

Paint board_paint(const Scene& scene, Vec2 at, Vec2 footprint) {
    const BoardLook& board = scene.board;
    const Vec2 cell{at.x, at.y / board.aspect};
    const float half = static_cast<float>(board.size - 1) / 2;
    const Vec2 outside{std::abs(cell.x - half) - half, std::abs(cell.y - half) - half};
    const float distance = std::max(outside.x, outside.y);
    const float blur = (footprint.x + footprint.y) / 2;

    float ink = grid_ink(board, cell, footprint);
    if (distance > 0) ink = std::max(ink, margin_ink(board, cell, outside, scene.noise_origin, blur));
    ink *= board.ink_strength;

    Rgb colour = mix(wood_colour(board.wood, at + scene.noise_origin, blur), board.ink, ink);
    if (board.frame > 0) colour = mix(colour, board.frame_colour, cover(distance - board.frame, blur));
    if (board.seam_width > 0) {
        colour = mix(colour, board.seam_colour, cover_line(std::abs(cell.y - board.seam_at), board.seam_width, blur));
    }
    return {colour, ink};
}

Rgb table_paint(const Scene& scene, Vec2 at, float footprint) {
    const Surroundings& table = scene.surroundings;
    const Vec2 q = along(table.axis, at + scene.noise_origin) * (1 / table.period);
    Rgb colour = mix(table.colour, table.second_colour, pattern_share(table, q, footprint / table.period));
    for (const Blob& thing : table.things) colour = mix(colour, thing.colour, strength(thing, at));
    return colour;
}

}  // namespace kiroku::sim
