#include "device/preflight/system/process.hpp"

#include <fmt/core.h>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>
#include <vector>

#ifdef __APPLE__
extern char** environ;
#endif

namespace zugwarp::device {
namespace {

Process::End end_of(int status)
{
    if (!WIFSIGNALED(status))
        return {fmt::format("exit code {}", WEXITSTATUS(status))};
    const int signal = WTERMSIG(status);
    return {strsignal(signal), signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP ||
                                   signal == SIGQUIT || signal == SIGXCPU};
}

} // namespace

struct Process::State {
    pid_t id = 0;    ///< 0 once it has been waited for.
    int socket = -1; ///< To its standard input, which closes with this process, and from its standard output.
};

Process::Process(const std::filesystem::path& program, std::span<const std::string> arguments)
    : state_(std::make_unique<State>())
{
    std::vector words{const_cast<char*>(program.c_str())};
    for (const std::string& argument : arguments)
        words.push_back(const_cast<char*>(argument.c_str()));
    words.push_back(nullptr);

    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category());
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const int error = posix_spawn(&state_->id, program.c_str(), &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
        throw std::system_error(error, std::generic_category());
    }
    state_->socket = ends[0];
}

Process::~Process()
{
    close(state_->socket);
    if (state_->id == 0)
        return;
    kill(state_->id, SIGKILL);
    // One that is stuck inside a driver may never end.
    for (int look = 0; look < 100 && waitpid(state_->id, nullptr, WNOHANG) == 0; ++look)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

std::optional<Process::End> Process::wait(std::chrono::milliseconds time)
{
    std::this_thread::sleep_for(time);
    int status = 0;
    const pid_t ended = waitpid(state_->id, &status, WNOHANG);
    std::array<char, 4096> bytes{};
    for (ssize_t count = 0; (count = recv(state_->socket, bytes.data(), bytes.size(), MSG_DONTWAIT)) > 0;)
        output_.append(bytes.data(), count);
    if (ended == 0)
        return std::nullopt;
    state_->id = 0;
    // A process that ignores SIGCHLD is not told how its children end.
    return ended > 0 ? end_of(status) : End{"cause unknown", true};
}

void behave_as_child()
{
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
    std::thread([] {
        for (char byte = 0;;)
            if (const ssize_t count = read(STDIN_FILENO, &byte, 1); count == 0 || (count < 0 && errno != EINTR))
                std::raise(SIGKILL);
    }).detach();
}

} // namespace zugwarp::device
