#pragma once

#include <exception>
#include <string>

#include "engine/words/phrase.hpp"

namespace kiroku {

/// A failure that Kiroku expects, and outlives. Its type says whose fault it is; its message names the cause, and is
/// shown as it is. Kiroku's own mistakes meet assertions instead.
class Error : public std::exception {
public:
    explicit Error(Phrase reason) : reason_(std::move(reason)), cause_(english(reason_)) {}

    /// For a cause that only the command line, the log or a program is told.
    explicit Error(std::string cause) : Error(verbatim(std::move(cause))) {}

    [[nodiscard]] const char* what() const noexcept override { return cause_.c_str(); }
    [[nodiscard]] const Phrase& reason() const { return reason_; }

    /// Puts the name of a file or a setting before the cause.
    void locate(const std::string& name) {
        reason_.place.insert(0, name + ": ");
        cause_ = english(reason_);
    }

private:
    Phrase reason_;
    std::string cause_;
};

/// The user's: a file, a setting or a request cannot be used.
class InputError : public Error {
public:
    using Error::Error;
};

/// The camera's, the panel's, the buttons' or the buzzer's.
class DeviceError : public Error {
public:
    using Error::Error;
};

/// The card's, or another disk's.
class DiskError : public Error {
public:
    using Error::Error;
};

/// The network's, or the broker's.
class NetworkError : public Error {
public:
    using Error::Error;
};

/// Another program's, such as the opponent.
class ProgramError : public Error {
public:
    using Error::Error;
};

inline void require(bool condition, const Phrase& otherwise) {
    if (!condition) throw InputError(otherwise);
}

/// The cause of any exception.
[[nodiscard]] inline Phrase reason_for(const std::exception& error) {
    const auto* known = dynamic_cast<const Error*>(&error);
    return known != nullptr ? known->reason() : verbatim(error.what());
}

/// Gives what `read` gives. If that throws an Error, the file's name is put before the cause.
template <typename Read>
[[nodiscard]] auto naming(const std::string& file, Read read) {
    try {
        return read();
    } catch (Error& error) {
        error.locate(file);
        throw;
    }
}

}  // namespace kiroku
