kiroku_library(kiroku_engine . board clock counting life record referee rules sgf tracking view)
