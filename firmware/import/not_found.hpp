#pragma once

#include "engine/errors.hpp"

namespace kiroku {

/// A file could be read, but does not hold what was looked for.
class NotFound : public InputError {
public:
    using InputError::InputError;
};

}  // namespace kiroku
