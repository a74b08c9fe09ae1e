#pragma once

#include "firmware/devices/pacer.hpp"

namespace kiroku {

/// Keeps the time on a machine that only serves phones.
class NoCamera final : public Camera {
public:
    Shot next(bool /*has_board*/) override { return {pacer_.next()}; }

private:
    Pacer pacer_{1};
};

}  // namespace kiroku
