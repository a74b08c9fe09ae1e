#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/dice.hpp"

namespace kiroku::test {

/// While it lives, SQLite's files are on a card that loses power. A kill leaves the kernel's cache to be written; this
/// does not. Only one may live at a time, and only one thread may use it.
class FragileCard {
public:
    /// A card that `lies` says that it has synced when it has not.
    enum class Honesty { honest, lies };

    /// The power goes during the write, sync, truncation or deletion that comes after so many.
    FragileCard(int operations, std::uint64_t seed, Honesty honesty);
    FragileCard(const FragileCard&) = delete;
    FragileCard& operator=(const FragileCard&) = delete;

    /// Close every connection first. Each change that was not synced is then kept, dropped, or torn: garbage fills one
    /// of the blocks that it touched, its neighbours' bytes included.
    ~FragileCard();

    [[nodiscard]] bool has_power() const { return operations_left_ >= 0; }

private:
    struct Change {
        enum class Kind { write, truncate, remove };

        Kind kind;
        std::size_t offset = 0;
        std::string bytes;
    };

    struct File {
        std::optional<std::string> synced;  ///< Nothing if there is no such file.
        std::vector<Change> unsynced;
    };

    friend struct CardDriver;

    File& file(const std::string& path);

    /// Gives whether there was power to the end of it.
    bool begin(const std::string& path, Change change);
    bool sync(const std::string& path);
    static void apply(const Change& change, std::optional<std::string>& contents);
    void tear(const Change& change, std::optional<std::string>& contents);

    int operations_left_;
    Dice dice_;
    Honesty honesty_;
    std::map<std::string, File> files_;
};

}  // namespace kiroku::test
