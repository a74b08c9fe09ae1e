# The renderer needs no library, so that it also builds on a bare machine that trains the networks.
kiroku_library(kiroku_renderer looks render)
target_compile_options(kiroku_renderer PRIVATE -O3 -fno-math-errno -fno-trapping-math)

kiroku_library(kiroku_simulator . play)
target_link_libraries(kiroku_simulator PUBLIC kiroku_renderer kiroku_engine opencv)
