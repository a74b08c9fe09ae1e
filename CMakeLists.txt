cmake_minimum_required(VERSION 3.25)
project(kiroku VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(KIROKU_STRICT "Treat warnings as errors" OFF)
set(KIROKU_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize")

include(cmake/targets.cmake)
find_package(PkgConfig REQUIRED)

if(NOT EXISTS ${PROJECT_SOURCE_DIR}/node_modules/pofile)
    execute_process(COMMAND npm ci --omit=dev --no-audit --no-fund
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)
endif()

add_subdirectory(engine)
add_subdirectory(vision)
add_subdirectory(ui)
add_subdirectory(firmware)
enable_testing()
add_subdirectory(tests)
