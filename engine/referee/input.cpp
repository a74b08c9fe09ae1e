#include "engine/referee/input.hpp"

#include <cmath>

namespace kiroku {

Input rounded(Input input) {
    input.time = std::chrono::round<std::chrono::milliseconds>(input.time);
    if (auto* sighting = std::get_if<Sighting>(&input.what)) {
        for (const Point point : sighting->points()) {
            Glimpse& glimpse = (*sighting)[point];
            glimpse.confidence = std::round(glimpse.confidence * confidence_steps) / confidence_steps;
            if (glimpse.hidden) glimpse = Glimpse::unknown(glimpse.beyond);
        }
    }
    return input;
}

}  // namespace kiroku
