// An open device that Python owns. Whatever takes time happens without the GIL.
#pragma once

#include "hardware.hpp"

#include <nanobind/nanobind.h>

#include <unistd.h>

#include <future>
#include <thread>

namespace zugwarp::python {

/// How long Ctrl-C may go unnoticed.
constexpr std::chrono::milliseconds signal_interval{20};

class WithoutGil {
public:
    WithoutGil() = default;
    WithoutGil(const WithoutGil&) = delete;
    WithoutGil& operator=(const WithoutGil&) = delete;

    ~WithoutGil()
    {
        try {
            PyEval_RestoreThread(thread_);
        } catch (...) {
            // Python is ending, and would unwind this daemon thread's stack, which aborts the process.
            while (true)
                pause();
        }
    }

private:
    PyThreadState* thread_ = PyEval_SaveThread();
};

auto without_gil(const auto& work)
{
    const WithoutGil released;
    return work();
}

template <typename Work>
class Session {
public:
    /// `open(hardware, stop)` makes the work on another thread, and is asked to stop if a signal's handler raises.
    Session(Hardware hardware, const auto& open) : hardware_(std::move(hardware))
    {
        std::stop_source stop;
        auto opened = std::async(std::launch::async, [&] { return open(hardware_, stop.get_token()); });
        while (without_gil([&] { return opened.wait_for(signal_interval); }) != std::future_status::ready) {
            if (PyErr_CheckSignals() != 0) {
                stop.request_stop();
                without_gil([&] { opened.wait(); });
                throw nanobind::python_error();
            }
        }
        work_ = opened.get();
    }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() { close(); }

    [[nodiscard]] Work& work() const
    {
        if (!is_open())
            throw opencl::Error("the device is closed, or belongs to the process that this one was forked from");
        return *work_;
    }

    [[nodiscard]] bool is_idle() const { return is_open() && work_->is_idle(); }
    std::vector<std::string> take_remarks() { return hardware_.take_remarks(); }

    void close()
    {
        // A forked child has neither the work's threads nor the driver's, and would wait for them for ever.
        const bool is_ours = is_open();
        if (Work* const work = work_.release(); is_ours)
            without_gil([work] { delete work; });
    }

private:
    [[nodiscard]] bool is_open() const { return work_ && getpid() == owner_; }

    Hardware hardware_;
    std::unique_ptr<Work> work_;
    pid_t owner_ = getpid();
};

} // namespace zugwarp::python
