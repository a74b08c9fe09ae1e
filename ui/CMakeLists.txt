pkg_check_modules(drawing REQUIRED IMPORTED_TARGET pangocairo libqrencode)

kiroku_library(kiroku_ui console display drawing print)
kiroku_embed_folder(kiroku_ui web_files web)
target_link_libraries(kiroku_ui PUBLIC kiroku_engine PkgConfig::drawing)
