#pragma once

#include "engine/sgf/reader.hpp"
#include "firmware/import/game_options.hpp"

// These throw InputError with the cause.
namespace kiroku {

/// One game of an SGF file, under its own terms as amended by the options.
struct LoadedGame {
    sgf::Tree tree;  ///< Without the rules or the komi, if the options give them.
    Terms terms;
    Scoring own_scoring;  ///< By the file's rules, whatever the options say.
    sgf::Replay replay;
};

[[nodiscard]] std::vector<sgf::Tree> read_sgf(const std::string& file, const GameOptions& options, Warnings& warnings);

[[nodiscard]] LoadedGame load_game(sgf::Tree tree, const GameOptions& options, Warnings& warnings);

[[nodiscard]] LoadedGame load_first_game(const std::string& file, const GameOptions& options, Warnings& warnings);

}  // namespace kiroku
