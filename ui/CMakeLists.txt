pkg_check_modules(drawing REQUIRED IMPORTED_TARGET pangocairo libqrencode)

kiroku_library(kiroku_ui console display drawing print)
target_link_libraries(kiroku_ui PUBLIC kiroku_engine PkgConfig::drawing)

# The page is bundled with Preact, and compiled into the program.
find_program(ESBUILD esbuild REQUIRED)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/*)
set(bundle ${PROJECT_BINARY_DIR}/generated/web)
add_custom_command(OUTPUT ${bundle}/main.js ${bundle}/page.css
    COMMAND ${ESBUILD} web/main.jsx web/style/page.css --bundle --format=esm --target=es2020 --log-level=warning
        --jsx=automatic --jsx-import-source=preact --entry-names=[name] --outdir=${bundle}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS ${page_sources} ${PROJECT_SOURCE_DIR}/node_modules/preact/package.json
    VERBATIM)
kiroku_embed(kiroku_ui page_html web/index.html)
kiroku_embed(kiroku_ui page_icon web/icon.svg)
kiroku_embed(kiroku_ui page_script ${bundle}/main.js)
kiroku_embed(kiroku_ui page_style ${bundle}/page.css)
