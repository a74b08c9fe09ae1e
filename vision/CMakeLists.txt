find_package(OpenCV 4.6 REQUIRED COMPONENTS core imgproc dnn)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET
    libavcodec libavformat libavutil libswscale libturbojpeg libpng libwebp libexif)

kiroku_library(kiroku_vision . grid input networks reading watching)
kiroku_embed(kiroku_vision finder_model models/finder.onnx)
kiroku_embed(kiroku_vision reader_model models/reader.onnx)
target_link_libraries(kiroku_vision PUBLIC kiroku_engine ${OpenCV_LIBS} PRIVATE PkgConfig::codecs)

add_subdirectory(simulator)
add_executable(render-samples training/render_samples.cpp)
target_link_libraries(render-samples PRIVATE kiroku_renderer)
