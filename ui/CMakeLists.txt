pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET pangocairo)

kiroku_library(kiroku_ui display drawing)
kiroku_embed(kiroku_ui demo_html web/demo.html)
kiroku_embed(kiroku_ui demo_css web/demo.css)
kiroku_embed(kiroku_ui demo_js web/demo.js)
target_link_libraries(kiroku_ui PUBLIC kiroku_engine PkgConfig::pangocairo)
