kiroku_library(kiroku_engine . board counting life record referee rules sgf tracking)
