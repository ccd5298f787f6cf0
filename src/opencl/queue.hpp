// A device's memory, programs and command queue. Every call may throw an `Error`.
#pragma once

#include "io/clock.hpp"
#include "opencl/device_clock.hpp"
#include "opencl/discovery.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <stop_token>
#include <type_traits>

namespace cl {
class Buffer;
class CommandQueue;
class Context;
class Event;
class Kernel;
class Program;
} // namespace cl

namespace zugwarp::opencl {

/// Wakes early if a stop is requested.
void sleep_until(Clock::time_point end, const std::stop_token& stop);

class Buffer {
public:
    [[nodiscard]] std::size_t size() const { return size_; }

private:
    friend class Queue;
    friend class Kernel;
    std::shared_ptr<cl::Buffer> handle_;
    std::size_t size_ = 0;
};

/// Host memory that the device can write or read while the host sleeps.
class Mailbox {
public:
    template <typename Record>
    [[nodiscard]] std::span<const Record> as() const
    {
        return {static_cast<const Record*>(memory_.get()), size_ / sizeof(Record)};
    }

private:
    friend class Queue;
    std::shared_ptr<void> memory_;
    std::size_t size_ = 0;
};

/// A command that has been queued.
class Event {
public:
    /// Sleeps, since some drivers' own waits spin a core, and looks every `interval`. Returns whether the command is
    /// complete, which it need not be if the deadline passed or a stop was requested.
    [[nodiscard]] bool wait(Clock::duration interval, Clock::time_point deadline, const std::stop_token& stop) const;

    /// Looks soon, and then ever less often.
    void wait() const;

    /// How long the complete command ran on the device, by the host's clock. Too long if the driver has no clock.
    [[nodiscard]] Clock::duration duration() const;

private:
    friend class Queue;
    [[nodiscard]] bool is_complete() const;
    std::shared_ptr<cl::Event> handle_;
    std::shared_ptr<DeviceClock> clock_;
    Clock::time_point queued_;
};

class Kernel {
private:
    friend class Queue;
    friend class Program;
    void set(unsigned index, const Buffer& buffer) const;
    void set_bytes(unsigned index, std::span<const std::byte> bytes) const;

    template <typename Value>
    requires std::is_integral_v<Value>
    void set(unsigned index, const Value& value) const { set_bytes(index, std::as_bytes(std::span(&value, 1))); }

    std::shared_ptr<cl::Kernel> handle_;
};

class Program {
public:
    [[nodiscard]] Kernel kernel(const char* name) const;

private:
    friend class Queue;
    std::shared_ptr<cl::Program> handle_;
};

struct Grid {
    std::size_t groups = 1;
    std::size_t group_size = 1;
};

/// Commands run in the order in which they are queued.
class Queue {
public:
    explicit Queue(DeviceInfo device);

    [[nodiscard]] const DeviceInfo& device() const { return device_; }

    /// Goes through the user's binary cache.
    [[nodiscard]] Program build(const std::string& source, const std::string& options) const;

    /// A driver may put off finding the memory, and so failing, until the buffer is first used.
    [[nodiscard]] Buffer allocate(std::size_t bytes) const;
    [[nodiscard]] Mailbox allocate_mailbox(std::size_t bytes) const;

    template <typename... Arguments>
    Event launch(const Kernel& kernel, Grid grid, const Arguments&... arguments) const
    {
        unsigned index = 0;
        (kernel.set(index++, arguments), ...);
        return enqueue(kernel, grid);
    }

    /// Sets all queued work going.
    void flush() const;

    /// Queues a copy of the start of the buffer, and sets all queued work going.
    [[nodiscard]] Event post(const Buffer& buffer, const Mailbox& mailbox, std::size_t most_bytes = SIZE_MAX) const;

    /// Queues a copy of the bytes to the start of the buffer. They wait in the mailbox, which must be free until then.
    void send(const Buffer& buffer, const Mailbox& mailbox, std::span<const std::byte> bytes) const;

    /// These wait, asleep, for all queued work first.
    void finish() const;
    void write(const Buffer& buffer, std::span<const std::byte> bytes, std::size_t offset = 0) const;
    void read(const Buffer& buffer, std::span<std::byte> bytes) const;

    template <typename Record>
    void write_record(const Buffer& buffer, const Record& record) const
    {
        write(buffer, std::as_bytes(std::span(&record, 1)));
    }

    template <typename Record>
    [[nodiscard]] Record read_record(const Buffer& buffer) const
    {
        Record record{};
        read(buffer, std::as_writable_bytes(std::span(&record, 1)));
        return record;
    }

private:
    [[nodiscard]] Event enqueue(const Kernel& kernel, Grid grid) const;
    [[nodiscard]] Event new_event() const;

    DeviceInfo device_;
    std::shared_ptr<cl::Context> context_;
    std::shared_ptr<cl::CommandQueue> queue_;
    std::shared_ptr<DeviceClock> clock_ = std::make_shared<DeviceClock>();
    mutable Event last_; ///< The newest command that may still be running.
};

} // namespace zugwarp::opencl
