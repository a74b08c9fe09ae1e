#include "firmware/system/process.hpp"

#include <array>
#include <csignal>

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "engine/errors.hpp"
#include "engine/words/catalogue.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku {
namespace {

/// Gives the far end.
Descriptor connect_pair(Descriptor& near_end) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw ProgramError(last_error());
    near_end = Descriptor(ends[0]);
    return Descriptor(ends[1]);
}

}  // namespace

Process::Process(const std::vector<std::string>& command, Errors errors) {
    const Descriptor far_end = connect_pair(socket_);
    const Descriptor far_errors = connect_pair(errors_socket_);

    std::vector<std::string> words = command;
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, far_end.get(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, far_end.get(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, (errors == Errors::with_output ? far_end : far_errors).get(),
                                     STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int failure = posix_spawnp(&id_, arguments[0], &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0) {
        throw ProgramError("cannot start " + command[0] + ": " + std::generic_category().message(failure));
    }
}

Process::~Process() {
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

void Process::write_line(const std::string& line) {
    const std::string bytes = line + '\n';
    if (send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT) != std::ssize(bytes)) {
        throw ProgramError(say::program_has_stopped);
    }
}

std::optional<std::string> Process::read_line(Seconds deadline, const std::function<bool()>& give_up) {
    for (;;) {
        if (steady_time() > deadline || (give_up && give_up())) throw ProgramError(say::program_is_late);
        if (const auto end = unread_.find('\n'); end != std::string::npos) {
            std::string line = unread_.substr(0, end);
            unread_.erase(0, end + 1);
            return line;
        }
        if (unread_.size() > longest_line) throw ProgramError("its answer is too long");
        std::array waiting{pollfd{socket_.get(), POLLIN, 0}, pollfd{errors_socket_.get(), POLLIN, 0}};
        poll(waiting.data(), waiting.size(), 50);
        if (waiting[1].revents != 0) take_errors();
        if (waiting[0].revents == 0) continue;
        std::array<char, 4096> bytes{};
        const auto count = read(socket_.get(), bytes.data(), bytes.size());
        if (count <= 0) return std::nullopt;
        unread_.append(bytes.data(), count);
    }
}

/// A program that nobody listens to would stop once the socket was full.
void Process::take_errors() {
    constexpr std::size_t kept = 400;
    std::vector<char> bytes(256 << 10U);
    const auto count = recv(errors_socket_.get(), bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (count == 0) errors_socket_ = Descriptor();
    errors_.append(bytes.data(), std::max<ssize_t>(count, 0));
    errors_.erase(0, errors_.size() - std::min(errors_.size(), kept));
}

std::string Process::last_errors() {
    take_errors();
    return errors_;
}

bool Process::succeeded(Seconds deadline) const {
    // It is left unreaped, so that its id cannot pass to another program before the destructor.
    siginfo_t ending{};
    while (waitid(P_PID, id_, &ending, WEXITED | WNOHANG | WNOWAIT) == 0 && ending.si_pid == 0 &&
           steady_time() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return ending.si_code == CLD_EXITED && ending.si_status == 0;
}

std::vector<std::string> lines_from(const std::vector<std::string>& command) {
    const Seconds deadline = steady_time() + Seconds(20);
    Process process(command, Process::Errors::with_output);
    std::vector<std::string> lines;
    while (const auto line = process.read_line(deadline)) lines.push_back(*line);
    if (!process.succeeded(deadline)) throw ProgramError(lines.empty() ? "it failed, and gave no reason" : lines[0]);
    return lines;
}

}  // namespace kiroku
