// A child process. Each system has its own process.cpp.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace zugwarp::device {

/// It ends with this object, or with this process if it calls `behave_as_child`. Its standard error is dropped.
class Process {
public:
    struct End {
        std::string how;       ///< As in "exit code 1".
        bool was_told = false; ///< A user or the system ended it.
    };

    /// The arguments are plain words. Throws `std::system_error` if the program cannot be started.
    Process(const std::filesystem::path& program, std::span<const std::string> arguments);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Waits for up to `time`. Nothing while it runs, and not to be called again once it has ended.
    std::optional<End> wait(std::chrono::milliseconds time);

    /// What it has written to standard output, up to the last `wait`.
    [[nodiscard]] const std::string& output() const { return output_; }

private:
    struct State;
    std::unique_ptr<State> state_;
    std::string output_;
};

/// For the child: from now on it does not outlive its parent, and a crash opens no dialog and leaves no file.
void behave_as_child();

} // namespace zugwarp::device
