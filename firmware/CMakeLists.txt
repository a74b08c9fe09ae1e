find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(services REQUIRED IMPORTED_TARGET
    libarchive libcamera libmosquitto libsystemd openssl pugixml sqlite3 tomlplusplus)

kiroku_library(kiroku_firmware
    api app cli cli/subcommands devices export hall http import json ogs opponent panel store store/codec system table tables
    tournament wifi)
target_link_libraries(kiroku_firmware
    PUBLIC kiroku_simulator kiroku_ui kiroku_vision nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE CLI11::CLI11 PkgConfig::services csv)

# These files are small and their headers are not, so batches compile several times as fast.
set_target_properties(kiroku_firmware PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
set_source_files_properties(cli/arguments.cpp devices/sensor.cpp http/client.cpp http/messages.cpp http/wire.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(kiroku main.cpp)
target_link_libraries(kiroku PRIVATE kiroku_firmware)

add_subdirectory(packaging)
