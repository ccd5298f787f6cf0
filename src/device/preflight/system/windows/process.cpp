#ifdef _WIN32

#include "device/preflight/system/process.hpp"

#include <fmt/core.h>

#include <windows.h>

#include <system_error>

namespace zugwarp::device {
namespace {

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

void check(bool has_succeeded)
{
    if (!has_succeeded)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

} // namespace

struct Process::State {
    Handle job; ///< Closing it ends the child, and the end of this process closes it.
    Handle process;
    Handle output;
};

Process::Process(const std::filesystem::path& program, std::span<const std::string> arguments)
    : state_(std::make_unique<State>())
{
    std::wstring line = L'"' + program.wstring() + L'"';
    for (const std::string& argument : arguments)
        line += L' ' + std::wstring(argument.begin(), argument.end());

    state_->job.reset(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    check(SetInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));

    HANDLE reader = nullptr;
    HANDLE writer = nullptr;
    check(CreatePipe(&reader, &writer, nullptr, 1 << 16));
    state_->output.reset(reader);
    const Handle childs_output(writer);
    check(SetHandleInformation(writer, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));

    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdOutput = writer;
    PROCESS_INFORMATION child{};
    check(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr,
                         &startup, &child));
    CloseHandle(child.hThread);
    state_->process.reset(child.hProcess);
    AssignProcessToJobObject(state_->job.get(), child.hProcess);
}

Process::~Process()
{
    TerminateProcess(state_->process.get(), EXIT_FAILURE);
}

std::optional<Process::End> Process::wait(std::chrono::milliseconds time)
{
    const bool has_ended = WaitForSingleObject(state_->process.get(), time.count()) == WAIT_OBJECT_0;
    if (DWORD count = 0; PeekNamedPipe(state_->output.get(), nullptr, 0, nullptr, &count, nullptr) && count != 0) {
        std::string bytes(count, '\0');
        ReadFile(state_->output.get(), bytes.data(), count, &count, nullptr);
        output_.append(bytes, 0, count);
    }
    DWORD code = 0;
    if (!has_ended || !GetExitCodeProcess(state_->process.get(), &code))
        return std::nullopt;
    // The Task Manager ends a process with 1.
    return End{fmt::format("exit code {:#x}", code), code == 1 || code == STATUS_CONTROL_C_EXIT};
}

void behave_as_child()
{
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

} // namespace zugwarp::device

#endif
