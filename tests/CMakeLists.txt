find_package(benchmark REQUIRED)
find_package(GTest REQUIRED)
include(GoogleTest)

kiroku_library(kiroku_test_support support)
target_sources(kiroku_test_support PRIVATE real_data/labels.cpp real_data/photos.cpp real_data/recordings.cpp)
target_link_libraries(kiroku_test_support PUBLIC kiroku_firmware)

file(GLOB test_sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(kiroku-tests ${test_sources})
target_link_libraries(kiroku-tests PRIVATE kiroku_test_support GTest::gmock_main)
target_precompile_headers(kiroku-tests PRIVATE <gmock/gmock.h>)
target_compile_options(kiroku-tests PRIVATE -O0)
set_target_properties(kiroku-tests kiroku_test_support PROPERTIES UNITY_BUILD ON)
add_dependencies(kiroku-tests kiroku)
gtest_discover_tests(kiroku-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# Each of these files is a program.
file(GLOB programs CONFIGURE_DEPENDS benchmarks/*.cpp tools/*.cpp)
foreach(source IN LISTS programs)
    cmake_path(GET source STEM name)
    string(REPLACE "_" "-" program ${name})
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE kiroku_test_support benchmark::benchmark)
endforeach()

# Only Clang can link the fuzzer, but every build compiles it.
add_library(kiroku_fuzz_target OBJECT fuzz/sgf_fuzzer.cpp)
if(KIROKU_SANITIZE MATCHES "fuzzer")
    add_executable(sgf-fuzzer)
    target_link_libraries(sgf-fuzzer PRIVATE kiroku_fuzz_target kiroku_engine)
    target_link_options(sgf-fuzzer PRIVATE -fsanitize=fuzzer)
endif()
