#include <cstdlib>
#include <iostream>

#include <opencv2/core/utility.hpp>

#include "firmware/cli/batch.hpp"

int main(int argc, char** argv) {
    // The pictures are small, so OpenCV's threads would cost more than they save.
    cv::setNumThreads(0);
    // libcamera would announce itself at each search for a camera.
    setenv("LIBCAMERA_LOG_LEVELS", "*:WARN", 0);
    try {
        return static_cast<int>(kiroku::cli::obey_arguments(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << "kiroku: " << kiroku::printable(error.what()) << '\n';
        const bool is_finding = dynamic_cast<const kiroku::NotFound*>(&error) != nullptr;
        return static_cast<int>(is_finding ? kiroku::cli::Status::finding : kiroku::cli::Status::bad_input);
    }
}
