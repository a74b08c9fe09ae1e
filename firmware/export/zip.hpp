#pragma once

#include <string>
#include <vector>

namespace kiroku {

struct ZipPart {
    std::string name;  ///< In UTF-8.
    std::string bytes;
};

[[nodiscard]] std::string zipped(const std::vector<ZipPart>& parts);

}  // namespace kiroku
