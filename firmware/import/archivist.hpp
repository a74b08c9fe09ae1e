#pragma once

#include "firmware/import/transcript.hpp"
#include "firmware/store/codec/input_log.hpp"
#include "firmware/table/move_pictures.hpp"

namespace kiroku {

/// Takes down footage as a table would: each game with its log and its pictures.
class Archivist final : public Transcriber, private Sitting::Listener {
public:
    /// `progress` throws to end the reading.
    Archivist(PictureStore& store, std::function<void(double share)> progress)
        : store_(store), pictures_(store), progress_(std::move(progress)) {}
    Archivist(const Archivist&) = delete;
    Archivist& operator=(const Archivist&) = delete;

    /// Pictures go to the card as they are taken, and are deleted here unless they are to be kept.
    ~Archivist() override { forget_games(); }

    Sitting::Listener& begin(const Opening& opening) override;
    bool follow(Pipeline& pipeline, const vision::Frame& frame, const std::optional<Sighting>& sighting,
                double progress) override;

    /// Those that have a move or a result.
    [[nodiscard]] std::vector<Library::Newcomer> games(const std::string& date);
    void keep_pictures();

private:
    void taken(const Input& input) override { log_.add(input); }
    void filed(const Referee& referee) override;
    void opened(const Opening& opening) override;
    void start_game();
    void forget_games();

    PictureStore& store_;
    MovePictures pictures_;
    std::function<void(double)> progress_;
    std::vector<Library::Newcomer> games_;  ///< The last is in play.
    codec::LogWriter log_;
    int revision_ = -1;
};

}  // namespace kiroku
