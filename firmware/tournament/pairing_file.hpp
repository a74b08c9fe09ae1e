#pragma once

#include "firmware/tournament/open_gotha.hpp"

namespace kiroku {

/// A file of pairings as the director gave it, which is known by its content. Its methods throw InputError.
class PairingFile {
public:
    /// `encoding` is for a file that does not name its own, and may be empty.
    PairingFile(std::string bytes, const std::string& encoding, Warnings& warnings);

    /// `round` is for a file that names none.
    [[nodiscard]] Pairings read(int round, Warnings& warnings) const;

    [[nodiscard]] bool is_open_gotha() const;
    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    [[nodiscard]] const std::string& encoding() const { return encoding_; }

    /// The bytes of an OpenGotha file, as `with_decisions` changes them.
    [[nodiscard]] std::string filled_in(const std::function<std::optional<Decision>(const Fixture&)>& decide) const;

private:
    std::string bytes_;
    std::string encoding_;
    std::string text_;
};

}  // namespace kiroku
