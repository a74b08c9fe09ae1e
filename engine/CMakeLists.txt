find_package(fmt REQUIRED)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-i18n icu-uc)

kiroku_library(kiroku_engine
    . board clock counting game hindsight lessons life record referee rules settings sgf tracking view words)
target_link_libraries(kiroku_engine PUBLIC fmt::fmt PkgConfig::glib PkgConfig::icu)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.po)
set(compiler ${PROJECT_SOURCE_DIR}/translations/compile.js)
set(compiled ${PROJECT_BINARY_DIR}/generated/catalogues.json)
add_custom_command(OUTPUT ${compiled} COMMAND node ${compiler} ${compiled} DEPENDS ${compiler} ${catalogues} VERBATIM)
kiroku_embed(kiroku_engine catalogues ${compiled})
