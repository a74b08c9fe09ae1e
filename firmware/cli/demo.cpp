#include "firmware/cli/subcommands.hpp"
namespace kiroku::cli {
Status demo(const DemoOptions&) {
    return Status::fine;
}
}  // namespace kiroku::cli
