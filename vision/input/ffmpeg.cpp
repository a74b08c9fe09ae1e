#include "vision/input/ffmpeg.hpp"

#include <string>

#include <dlfcn.h>

#include "engine/errors.hpp"

namespace kiroku::vision {

void* FFmpeg::find(const char* name) {
    // The decoders come with it.
    constexpr const char* file = "libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR);
    void* library = dlopen(file, RTLD_LAZY);
    void* function = library != nullptr ? dlsym(library, name) : nullptr;
    if (function == nullptr) throw ProgramError(std::string("video needs FFmpeg's libraries: ") + dlerror());
    return function;
}

const FFmpeg& ffmpeg() {
    static const FFmpeg loaded;
    return loaded;
}

}  // namespace kiroku::vision
