#pragma once

#include "firmware/json/seating.hpp"
#include "firmware/table/recorder.hpp"

namespace kiroku {

/// Gives a hall's pairing to the first game at its table that has not begun, and to no second one.
class Seater {
public:
    /// Gives whether the command was carried out.
    using Obey = std::function<bool(const Command&)>;

    Seater(Recorder& recorder, Obey obey) : recorder_(recorder), obey_(std::move(obey)) {}

    void offer(Seating seating) { offer_ = std::move(seating); }

    /// Call it after each change to the table or the offer. It orders one thing at a time.
    void follow(const TableView& view);

    /// Whether the game to come has its players from a pairing.
    [[nodiscard]] bool has_paired(const TableView& view) const;

    [[nodiscard]] SeatStatus status(const TableView& view) const;

private:
    /// What has been set up for the game after this one.
    struct Promise {
        GameId after{};
        Seating seating;
    };

    /// The offer, unless it has had its game.
    [[nodiscard]] Seating due(const Seating& offer, const TableView& view);
    void seat(const Seating& seating, const TableView& view);
    void promise(const Seating& seating, const TableView& view);

    Recorder& recorder_;
    Obey obey_;
    std::optional<Seating> offer_;  ///< Nothing until the hall has been heard.
    Seating seated_;
    Promise promise_;

    std::pair<GameId, std::string> looked_for_;  ///< The last search of the library, for an offer before a game.
    bool was_played_ = false;
};

}  // namespace kiroku
