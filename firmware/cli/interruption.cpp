#include "firmware/cli/interruption.hpp"

#include <csignal>
#include <initializer_list>

namespace kiroku::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

}  // namespace

void catch_interruptions() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*signal*/) { interrupted = 1; });
}

bool is_interrupted() {
    return interrupted != 0;
}

}  // namespace kiroku::cli
