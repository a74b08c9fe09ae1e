#pragma once

#include "engine/referee/sitting.hpp"
#include "firmware/store/codec/input_log.hpp"
#include "firmware/store/library.hpp"

namespace kiroku {

/// Holds a table's game in the library, and writes it there with its inputs and all that it takes to go on after a
/// power cut.
class Recorder final : public Sitting::Listener {
public:
    /// Takes up where the library says that the table left off. `house` applies to the preferences, and to the first
    /// game that has not begun. The library's own table has no name.
    Recorder(Library& library, const Settings& house, std::uint64_t seed, std::string table = "");

    /// What the sitting must start from, and later what its present game started from.
    [[nodiscard]] const Opening& opening() const { return opening_; }

    /// It is all on the card when this returns, unless the library warns otherwise.
    void save(const Referee& referee);

    [[nodiscard]] bool has_unsaved_inputs() const { return !log_.is_empty(); }

    /// The game in hand, as of the last save.
    [[nodiscard]] GameId game() const { return game_; }
    [[nodiscard]] const std::string& uid() const { return ticket_.uid; }

    /// The id of the pairing that it is played for, if any. A new one is saved with the game.
    [[nodiscard]] const std::string& pairing() const { return ticket_.pairing; }
    void set_pairing(const std::string& id) { ticket_.pairing = id; }

    /// Whether one of the table's last games was played for this pairing.
    [[nodiscard]] bool has_filed(const std::string& pairing) const;

    void taken(const Input& input) override { log_.add(input); }
    void filed(const Referee& referee) override;
    bool recall(const std::function<bool(const Game&)>& fits) override;
    void opened(const Opening& opening) override;

private:
    [[nodiscard]] Library::Progress take_progress(const Referee& referee);

    Library& library_;
    std::string table_;
    Opening opening_;
    Library::Ticket ticket_;
    std::optional<Library::Ticket> recalled_;
    GameId game_{};
    codec::LogWriter log_;
    bool starts_log_;
    std::vector<Library::Progress> filed_;
};

}  // namespace kiroku
