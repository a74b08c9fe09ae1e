#pragma once

#include <memory>

#include "vision/input/pixel_converter.hpp"
#include "vision/input/pyramid.hpp"

struct AVFrame;

namespace kiroku::vision {

/// A decoded frame, turned clockwise by `quarter_turns`. Most frames are only ever looked at as thumbnails, so the
/// usual kind is halved as the decoder left it, and given its colours at the sizes that are asked for.
[[nodiscard]] Pyramid picture_of(const AVFrame& frame, int quarter_turns,
                                 const std::shared_ptr<PixelConverter>& converter);

}  // namespace kiroku::vision
