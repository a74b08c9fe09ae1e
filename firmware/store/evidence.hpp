#pragma once

#include <filesystem>

#include "firmware/store/stored_game.hpp"

namespace kiroku {

/// What the photo that a position was read from is kept under.
inline constexpr PlayId before_any_play{};

/// The files that show how a folder's games came about: for each, its log and a picture of each play.
/// Writing throws DiskError. Reading gives nothing for what is not there.
class Evidence {
public:
    explicit Evidence(const std::filesystem::path& games_folder) : root_(games_folder / "evidence") {}

    /// The game's log, with the newest `chunks` of it, which the database still has. Read those first.
    [[nodiscard]] std::string log(const std::string& uid, const std::vector<LogChunk>& chunks) const;

    /// Makes the chunks part of the log's file.
    void keep_log(const std::string& uid, const std::vector<LogChunk>& chunks) const;

    void keep_picture(const std::string& uid, PlayId play, std::string_view jpeg) const;
    [[nodiscard]] std::string picture(const std::string& uid, PlayId play) const;

    /// Deletes all of a game's files, and gives the room that its pictures took.
    [[nodiscard]] std::uintmax_t discard(const std::string& uid) const;

    /// The room that all pictures take on the card.
    [[nodiscard]] std::uintmax_t picture_bytes() const;
    [[nodiscard]] static std::uintmax_t room_for(std::uintmax_t file_size);

    /// Deletes the oldest pictures until they have freed `bytes`, and gives how much they did. `games` are all that the
    /// library has.
    [[nodiscard]] std::uintmax_t drop_pictures(std::uintmax_t bytes, const std::vector<Summary>& games) const;

private:
    [[nodiscard]] std::filesystem::path folder_of(const std::string& uid) const;
    void keep(const std::string& uid, const std::string& name, std::string_view bytes) const;

    std::filesystem::path root_;
};

}  // namespace kiroku
