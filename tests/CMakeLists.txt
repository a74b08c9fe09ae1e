find_package(GTest REQUIRED)
include(GoogleTest)

kiroku_library(kiroku_test_support support)
target_link_libraries(kiroku_test_support PUBLIC kiroku_firmware)

file(GLOB test_sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(kiroku-tests ${test_sources})
target_link_libraries(kiroku-tests PRIVATE kiroku_test_support GTest::gmock_main)
target_precompile_headers(kiroku-tests PRIVATE <gmock/gmock.h>)
target_compile_options(kiroku-tests PRIVATE -O0)
add_dependencies(kiroku-tests kiroku)
gtest_discover_tests(kiroku-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

add_executable(whole-games benchmarks/whole_games.cpp)
add_executable(against-gnu-go benchmarks/against_gnu_go.cpp)
foreach(program whole-games against-gnu-go)
    target_link_libraries(${program} PRIVATE kiroku_test_support)
endforeach()
