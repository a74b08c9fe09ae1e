find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

kiroku_library(kiroku_firmware cli json net store table)
target_link_libraries(kiroku_firmware
    PUBLIC kiroku_simulator kiroku_ui kiroku_vision nlohmann_json::nlohmann_json
    PRIVATE Boost::headers CLI11::CLI11 Threads::Threads)

add_executable(kiroku main.cpp)
target_link_libraries(kiroku PRIVATE kiroku_firmware)
