#include <cstdlib>
#include <iostream>

#include <opencv2/core/utility.hpp>

#include "firmware/cli/subcommands.hpp"

int main(int argc, char** argv) {
    // The pictures are small, so OpenCV's threads would cost more than they save.
    cv::setNumThreads(0);
    // libcamera would announce itself at each search for a camera.
    setenv("LIBCAMERA_LOG_LEVELS", "*:WARN", 0);
    try {
        return static_cast<int>(kiroku::cli::obey_arguments(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << "kiroku: " << error.what() << '\n';
        return static_cast<int>(kiroku::cli::Status::bad_input);
    }
}
