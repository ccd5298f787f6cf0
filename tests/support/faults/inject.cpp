// Makes a healthy OpenCL driver misbehave. Loaded with LD_PRELOAD, these functions stand in front of the driver's.
//
// A test arms a fault by making a file of its name in the folder ZUGWARP_FAULTS. One that strikes once takes its file
// away, which tells the test that it has struck.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <dlfcn.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

#define DRIVER(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace {

std::string file_of(const char* fault)
{
    const char* const folder = std::getenv("ZUGWARP_FAULTS");
    return folder != nullptr ? std::string(folder) + '/' + fault : "";
}

bool lasts(const char* fault)
{
    return access(file_of(fault).c_str(), F_OK) == 0;
}

bool strikes(const char* fault)
{
    return unlink(file_of(fault).c_str()) == 0;
}

/// Nothing behind this in the queue ever runs, and whoever waits for the queue waits for ever.
void jam(cl_command_queue queue)
{
    cl_context context = nullptr;
    clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), static_cast<void*>(&context), nullptr);
    cl_event never = clCreateUserEvent(context, nullptr);
    clEnqueueBarrierWithWaitList(queue, 1, &never, nullptr);
}

void hang_if(const char* fault)
{
    if (strikes(fault))
        while (true)
            pause();
}

/// The first is the one that was first asked about.
bool is_on_second_device(cl_command_queue queue)
{
    cl_device_id device = nullptr;
    clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), static_cast<void*>(&device), nullptr);
    static auto* const first = device;
    return device != first;
}

constexpr unsigned slow_launch_microseconds = 10'000;

thread_local bool spoils_next_read = false;

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the names differ between versions of the header.

cl_int clGetPlatformIDs(cl_uint room, cl_platform_id* platforms, cl_uint* count)
{
    hang_if("hung discovery");
    return DRIVER(clGetPlatformIDs)(room, platforms, count);
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void* value, size_t* size_used)
{
    const cl_int status = DRIVER(clGetDeviceInfo)(device, name, size, value, size_used);
    if (name == CL_DEVICE_TYPE && lasts("pretended GPU"))
        *static_cast<cl_device_type*>(value) = CL_DEVICE_TYPE_GPU;
    // So that it gets the one lane build that a CPU's driver runs well.
    if (name == CL_DEVICE_MAX_WORK_GROUP_SIZE && lasts("pretended GPU"))
        *static_cast<size_t*>(value) = 1;
    return status;
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
                      void (*notify)(cl_program, void*), void* context)
{
    hang_if("hung build");
    if (lasts("crashing compiler"))
        std::abort();
    if (lasts("exiting compiler"))
        std::exit(EXIT_FAILURE);
    if (strikes("build error"))
        return CL_BUILD_PROGRAM_FAILURE;
    return DRIVER(clBuildProgram)(program, count, devices, options, notify, context);
}

cl_kernel clCreateKernel(cl_program program, const char* name, cl_int* status)
{
    spoils_next_read = std::string(name) == "inspect" && strikes("wrong answer");
    return DRIVER(clCreateKernel)(program, name, status);
}

cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, size_t offset, size_t size,
                           void* bytes, cl_uint count, const cl_event* awaited, cl_event* event)
{
    const cl_int status =
        DRIVER(clEnqueueReadBuffer)(queue, buffer, blocks, offset, size, bytes, count, awaited, event);
    if (spoils_next_read)
        *static_cast<unsigned char*>(bytes) ^= 1;
    spoils_next_read = false;
    return status;
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host_memory, cl_int* status)
{
    constexpr size_t scarce_memory = 20 << 20;
    if (lasts("no memory") || (lasts("scarce memory") && size > scarce_memory)) {
        *status = CL_MEM_OBJECT_ALLOCATION_FAILURE;
        return nullptr;
    }
    if (lasts("scarce resources") && size > scarce_memory) {
        *status = CL_OUT_OF_RESOURCES;
        return nullptr;
    }
    return DRIVER(clCreateBuffer)(context, flags, size, host_memory, status);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                              const size_t* size, const size_t* group_size, cl_uint count, const cl_event* awaited,
                              cl_event* event)
{
    if (strikes("launch error") || lasts("lost device"))
        return CL_OUT_OF_RESOURCES;
    if (strikes("hung device"))
        jam(queue);
    hang_if("hung driver");
    if (lasts("slow second device") && is_on_second_device(queue))
        usleep(slow_launch_microseconds);
    return DRIVER(clEnqueueNDRangeKernel)(queue, kernel, dimensions, offset, size, group_size, count, awaited, event);
}

cl_int clGetEventInfo(cl_event event, cl_event_info name, size_t size, void* value, size_t* size_used)
{
    const cl_int status = DRIVER(clGetEventInfo)(event, name, size, value, size_used);
    if (name == CL_EVENT_COMMAND_EXECUTION_STATUS && strikes("kernel error"))
        *static_cast<cl_int*>(value) = CL_OUT_OF_RESOURCES;
    return status;
}

cl_int clGetEventProfilingInfo(cl_event event, cl_profiling_info name, size_t size, void* value, size_t* size_used)
{
    const cl_int status = DRIVER(clGetEventProfilingInfo)(event, name, size, value, size_used);
    auto& time = *static_cast<cl_ulong*>(value);
    time = lasts("stopped clock") ? 0 : lasts("slow clock") ? time / 42 : time;
    return status;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
