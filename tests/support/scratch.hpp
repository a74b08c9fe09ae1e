#pragma once

#include <filesystem>
#include <string>

#include "firmware/system/temporary_folder.hpp"

namespace kiroku::test {

/// A temporary folder to work in.
class Scratch {
public:
    [[nodiscard]] std::filesystem::path operator/(const std::string& name) const { return folder_.path() / name; }

    /// Makes any folders on the way.
    void write(const std::string& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const std::string& name) const;

    struct Run {
        int status;
        std::string out;
        std::string err;
    };

    /// Runs a shell command in the folder, with `kiroku` on the path.
    [[nodiscard]] Run run(const std::string& command) const;

    /// The same, and throws if it fails.
    void prepare(const std::string& command) const;

private:
    TemporaryFolder folder_;
};

}  // namespace kiroku::test
