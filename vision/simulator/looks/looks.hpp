#pragma once

#include "engine/dice.hpp"
#include "vision/simulator/render/arm.hpp"
#include "vision/simulator/render/bowl.hpp"
#include "vision/simulator/render/camera.hpp"
#include "vision/simulator/render/scene.hpp"
#include "vision/simulator/render/sensor.hpp"

// The range of equipment, rooms and cameras that the networks are trained on. A kind of picture that is misread is
// usually a look that is missing here.
namespace kiroku::sim {

/// `harsh` adds what makes a picture hard: glare, hard shadows, coloured lamps, odd equipment and poor cameras.
enum class Conditions { fair, harsh };

/// An empty board in a room.
[[nodiscard]] Scene random_scene(int size, Conditions conditions, Dice& dice);

[[nodiscard]] Lighting random_lighting(const BoardLook& board, Conditions conditions, Dice& dice);
[[nodiscard]] Surroundings random_surroundings(const BoardLook& board, Dice& dice);
[[nodiscard]] Viewpoint random_viewpoint(int size, Conditions conditions, Dice& dice);
[[nodiscard]] Sensor random_sensor(const Scene& scene, Conditions conditions, Dice& dice);
[[nodiscard]] PlayerLook random_player(Dice& dice);
[[nodiscard]] Bowl random_bowl(Vec2 centre, Dice& dice);

/// A stone put on a point as carefully as this scene's players do.
[[nodiscard]] Pebble put_stone(const Scene& scene, int column, int row, Colour colour, Dice& dice);

}  // namespace kiroku::sim
