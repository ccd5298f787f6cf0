#include "opencl/queue.hpp"

#include "opencl/api.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace zugwarp::opencl {

using namespace std::chrono_literals;

namespace {

/// To the end of a complete command, by the driver's clock.
Seconds time_from(const cl::Event& event, cl_profiling_info moment)
{
    cl_ulong start = 0;
    cl_ulong end = 0;
    check(event.getProfilingInfo(moment, &start), "time a command");
    check(event.getProfilingInfo(CL_PROFILING_COMMAND_END, &end), "time a command");
    return std::chrono::nanoseconds(std::max(start, end) - start);
}

} // namespace

void sleep_until(Clock::time_point end, const std::stop_token& stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, stop, end, [] { return false; });
}

bool Event::is_complete() const
{
    if (!handle_)
        return true;
    cl_int state = CL_COMPLETE;
    check(handle_->getInfo(CL_EVENT_COMMAND_EXECUTION_STATUS, &state), "ask after a command");
    check(std::min(state, CL_SUCCESS), "run a command");
    if (state == CL_COMPLETE)
        clock_->compare(time_from(*handle_, CL_PROFILING_COMMAND_QUEUED), Clock::now() - queued_);
    return state == CL_COMPLETE;
}

bool Event::wait(Clock::duration interval, Clock::time_point deadline, const std::stop_token& stop) const
{
    while (!is_complete()) {
        const auto now = Clock::now();
        if (now >= deadline || stop.stop_requested())
            return false;
        sleep_until(std::min(now + interval, deadline), stop);
    }
    return true;
}

void Event::wait() const
{
    Clock::duration interval = 20us;
    while (!wait(interval, Clock::now() + 4 * interval, {}))
        interval = std::min<Clock::duration>(2 * interval, 1ms);
}

Clock::duration Event::duration() const
{
    const Seconds by_driver = time_from(*handle_, CL_PROFILING_COMMAND_START);
    return std::chrono::duration_cast<Clock::duration>(clock_->run_time(by_driver, Clock::now() - queued_));
}

void Kernel::set(unsigned index, const Buffer& buffer) const
{
    check(handle_->setArg(index, *buffer.handle_), "pass a buffer to a kernel");
}

void Kernel::set_bytes(unsigned index, std::span<const std::byte> bytes) const
{
    check(handle_->setArg(index, bytes.size(), bytes.data()), "pass a value to a kernel");
}

Queue::Queue(DeviceInfo device) : device_(std::move(device))
{
    const cl::Device handle(static_cast<cl_device_id>(device_.handle), true);
    cl_int status = CL_SUCCESS;
    context_ = std::make_shared<cl::Context>(handle, nullptr, nullptr, nullptr, &status);
    check(status, "open the device");
    queue_ = std::make_shared<cl::CommandQueue>(*context_, handle, CL_QUEUE_PROFILING_ENABLE, &status);
    check(status, "make a command queue");
}

Buffer Queue::allocate(std::size_t bytes) const
{
    cl_int status = CL_SUCCESS;
    Buffer buffer;
    // PoCL would otherwise look for the memory at the first use, and end the process if there is none.
    const cl_mem_flags flags = CL_MEM_READ_WRITE | (device_.kind == DeviceKind::cpu ? CL_MEM_ALLOC_HOST_PTR : 0);
    buffer.handle_ = std::make_shared<cl::Buffer>(*context_, flags, bytes, nullptr, &status);
    buffer.size_ = bytes;
    // Here that can only mean memory, whereas after a launch it may be a lost device.
    check(status == CL_OUT_OF_RESOURCES ? CL_MEM_OBJECT_ALLOCATION_FAILURE : status, "allocate a buffer");
    return buffer;
}

Mailbox Queue::allocate_mailbox(std::size_t bytes) const
{
    cl_int status = CL_SUCCESS;
    const cl::Buffer pinned(*context_, CL_MEM_ALLOC_HOST_PTR, bytes, nullptr, &status);
    check(status, "allocate host memory");
    void* memory =
        queue_->enqueueMapBuffer(pinned, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes, nullptr, nullptr, &status);
    check(status, "map host memory");
    Mailbox mailbox;
    mailbox.size_ = bytes;
    // Unmapping waits its turn in the queue, so the memory outlives any copy into it.
    mailbox.memory_ = std::shared_ptr<void>(memory, [queue = queue_, pinned](void* mapped) {
        queue->enqueueUnmapMemObject(pinned, mapped);
        queue->finish();
    });
    return mailbox;
}

Event Queue::new_event() const
{
    Event event;
    event.handle_ = std::make_shared<cl::Event>();
    event.clock_ = clock_;
    event.queued_ = Clock::now();
    return event;
}

Event Queue::enqueue(const Kernel& kernel, Grid grid) const
{
    Event event = new_event();
    check(queue_->enqueueNDRangeKernel(*kernel.handle_, cl::NullRange, cl::NDRange(grid.groups * grid.group_size),
                                       cl::NDRange(grid.group_size), nullptr, event.handle_.get()),
          "launch a kernel");
    last_ = std::move(event);
    return last_;
}

Event Queue::post(const Buffer& buffer, const Mailbox& mailbox, std::size_t most_bytes) const
{
    Event event = new_event();
    check(queue_->enqueueReadBuffer(*buffer.handle_, CL_FALSE, 0, std::min(mailbox.size_, most_bytes),
                                    mailbox.memory_.get(), nullptr, event.handle_.get()),
          "read from the device");
    check(queue_->flush(), "start the device");
    last_ = std::move(event);
    return last_;
}

void Queue::send(const Buffer& buffer, const Mailbox& mailbox, std::span<const std::byte> bytes) const
{
    const std::size_t size = std::min(mailbox.size_, bytes.size());
    std::copy_n(bytes.begin(), size, static_cast<std::byte*>(mailbox.memory_.get()));
    Event event = new_event();
    check(queue_->enqueueWriteBuffer(*buffer.handle_, CL_FALSE, 0, size, mailbox.memory_.get(), nullptr,
                                     event.handle_.get()),
          "write to the device");
    last_ = std::move(event);
}

void Queue::flush() const
{
    check(queue_->flush(), "start the device");
}

void Queue::finish() const
{
    flush();
    std::exchange(last_, {}).wait();
}

void Queue::write(const Buffer& buffer, std::span<const std::byte> bytes, std::size_t offset) const
{
    finish();
    check(queue_->enqueueWriteBuffer(*buffer.handle_, CL_TRUE, offset, bytes.size(), bytes.data()),
          "write to the device");
}

void Queue::read(const Buffer& buffer, std::span<std::byte> bytes) const
{
    finish();
    check(queue_->enqueueReadBuffer(*buffer.handle_, CL_TRUE, 0, bytes.size(), bytes.data()), "read from the device");
}

} // namespace zugwarp::opencl
