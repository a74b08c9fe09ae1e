#pragma once

#include <array>
#include <vector>

#include "engine/board/colour.hpp"
#include "vision/simulator/render/maths.hpp"

// Everything that the renderer draws. The unit is the width of a cell, the origin is the point `aa`, x runs along a
// row, y down a column, and z up from the board's face.
namespace kiroku::sim {

struct Wood {
    Rgb colour;
    Vec2 grain_axis{0, 1};
    float grain = 0;
    float grain_frequency = 1;
    float blotches = 0;
    float strips = 0;  ///< Contrast between glued strips, as in bamboo.
    float strip_width = 1;
    float stains = 0;
};

/// A soft-edged rounded box or ellipse on a level plane.
struct Blob {
    Vec2 centre;
    Vec2 axis{1, 0};
    Vec2 radius{1, 1};
    float softness = 0.5F;  ///< The share of the radius over which it fades.
    float ragged = 0;
    bool boxy = false;
    Rgb colour;
};

struct BoardLook {
    int size = 19;
    float aspect = 1;  ///< A cell's height.
    Vec2 margin;
    float thickness = 0;
    Wood wood;
    Rgb ink;
    float ink_strength = 1;
    float line_width = 0;
    float edge_line_width = 0;
    float star_radius = 0;
    float second_border = 0;  ///< How far outside the grid a second line runs, or 0.
    float lettering = 0;      ///< How far outside the grid the coordinates are printed, or 0.
    float letter_size = 0;
    float frame = 0;  ///< How far outside the grid a frame of another colour starts, or 0.
    Rgb frame_colour;
    Vec2 overrun;       ///< How far lines run on past the first row and column, as on a masked larger board.
    float seam_at = 0;  ///< The row at which the board folds.
    float seam_width = 0;
    Rgb seam_colour;
    std::vector<Blob> marks;  ///< Tape and labels on the margin; knots and scuffs.

    [[nodiscard]] Vec2 place(float column, float row) const { return {column, row * aspect}; }
    [[nodiscard]] Vec2 far_corner() const { return place(static_cast<float>(size - 1), static_cast<float>(size - 1)); }
};

struct StoneLook {
    Rgb colour;
    float radius = 0.48F;
    float gloss = 0;
    float polish = 0;        ///< 0 spreads highlights widely; 1 mirrors the lamps.
    float translucency = 0;  ///< How much of the board's colour shows through.
    float variety = 0;       ///< How much stones differ in shade.
};

/// One stone, where it really lies.
struct Pebble {
    Vec2 centre;
    Colour colour = Colour::black;
    float quirk = 0;  ///< From -1 to 1: its shade and size within the set.
};

struct StoneSet {
    PerColour<StoneLook> looks;
    PerColour<StoneLook> borrowed;  ///< Stones from another set.
    float borrowed_from = 1;        ///< The quirk over which a stone is one of those.
    float glare_caught = 0;         ///< How much of the varnish's glare shows on a stone.
    float half_height = 0.2F;
    float centre_height = 0.2F;  ///< Lower than `half_height` for stones with a flat bottom.
    float sloppiness = 0;        ///< How far from their points the players put them.

    [[nodiscard]] const StoneLook& look_of(const Pebble& pebble) const {
        return (pebble.quirk > borrowed_from ? borrowed : looks)[pebble.colour];
    }
};

struct Lamp {
    Vec3 direction{0, 0, 1};
    Rgb light;
    float softness = 0.2F;
};

struct Lighting {
    Rgb ambient;
    std::array<Lamp, 2> lamps;
    Vec2 falloff;  ///< Change in brightness for each unit from the board's middle.
    float dapple = 0;
    std::vector<Blob> patches;  ///< Shadows and sun: each multiplies the light by its colour.
    std::vector<Blob> glare;    ///< Lamps mirrored in the varnish: each adds its colour.
    Rgb sheen;  ///< A window mirrored in the whole board, which can leave white stones darker than the wood.
    bool coloured = false;  ///< Lit by a coloured lamp.
    float ink_gloss = 1;    ///< Matt lines stay dark inside glare.
    float contact_shadow = 0.5F;
};

enum class Pattern { plain, wood, speckle, tiles, plaid, chequer, patches };

struct Surroundings {
    Pattern pattern = Pattern::plain;
    Rgb colour;
    Rgb second_colour;
    Vec2 axis{1, 0};
    float period = 1;
    std::vector<Blob> things;  ///< Bowls, paper, cables.
    std::vector<Pebble> loose_stones;
};

struct Scene {
    BoardLook board;
    StoneSet stone_set;
    Lighting lighting;
    Surroundings surroundings;
    Vec2 noise_origin;  ///< Gives each scene its own grain and blotches.
    std::vector<Pebble> stones;
};

}  // namespace kiroku::sim
