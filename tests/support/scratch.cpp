#include "tests/support/scratch.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include <sys/wait.h>

namespace kiroku::test {

namespace fs = std::filesystem;

void Scratch::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories((*this / name).parent_path());
    std::ofstream(*this / name, std::ios::binary) << bytes;
}

std::string Scratch::read(const std::string& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(*this / name, std::ios::binary).rdbuf();
    return bytes.str();
}

Scratch::Run Scratch::run(const std::string& command) const {
    const fs::path programs = fs::read_symlink("/proc/self/exe").parent_path();
    const std::string line = "cd '" + folder_.path().string() + "' && PATH='" + programs.string() + "':$PATH && (" +
                             command + ") </dev/null >.out 2>.err";
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), read(".out"), read(".err")};
}

void Scratch::prepare(const std::string& command) const {
    if (const Run done = run(command); done.status != 0) throw std::runtime_error(command + ": " + done.err);
}

}  // namespace kiroku::test
