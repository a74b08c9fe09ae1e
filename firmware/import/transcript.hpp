#pragma once

#include <map>

#include "firmware/import/game_options.hpp"
#include "firmware/table/pipeline.hpp"
#include "vision/input/footage.hpp"

namespace kiroku {

/// Takes down the games of some footage as it is read.
class Transcriber {
public:
    Transcriber() = default;
    Transcriber(const Transcriber&) = delete;
    Transcriber& operator=(const Transcriber&) = delete;
    virtual ~Transcriber() = default;

    /// Forgets any earlier reading, and gives what is to listen to this one.
    virtual Sitting::Listener& begin(const Opening& opening) = 0;

    /// Is called after each frame, and once more with the last when the footage has ended. Gives whether to read on.
    virtual bool follow(Pipeline& pipeline, const vision::Frame& frame, const std::optional<Sighting>& sighting,
                        double progress) = 0;
};

/// How the reading of some footage went.
struct Transcript {
    TableView last_view;
    std::vector<std::string> damage;
    std::map<std::size_t, bool> shows_board;  ///< For each of the footage's files that gave a frame.
    std::size_t most_unseen = 0;              ///< Points outside the picture at one time.
    int frames = 0;
    bool is_stopped = false;  ///< By the transcriber.
};

/// Unless it is told, it starts again if the footage turns out to be a time-lapse, and calls `on_time_lapse` first.
[[nodiscard]] Transcript transcribe(const vision::Footage& footage, const GameOptions& options,
                                    std::optional<bool> is_time_lapse, Transcriber& transcriber,
                                    const std::function<void(const std::string& why)>& on_time_lapse);

/// Adds what the record may lack, for all that the footage could be read.
void note_gaps(const Transcript& transcript, const vision::Footage& footage, Warnings& warnings);

/// The footage's own date, or else its source's, so that reading it again gives the same.
[[nodiscard]] std::string date_of_footage(const vision::Footage& footage, const std::filesystem::path& source);

}  // namespace kiroku
