// Building programs: the part of queue.hpp that deals with the compiler.
#include "opencl/api.hpp"
#include "opencl/binary_cache.hpp"
#include "opencl/queue.hpp"

#include <fmt/core.h>

namespace zugwarp::opencl {
namespace {

/// Nothing if the driver will not have the binary.
std::shared_ptr<cl::Program> load(const cl::Context& context, const Binary& binary, const std::string& options)
{
    cl_int status = CL_SUCCESS;
    auto program = std::make_shared<cl::Program>(context, context.getInfo<CL_CONTEXT_DEVICES>(),
                                                 cl::Program::Binaries{binary}, nullptr, &status);
    return status == CL_SUCCESS && program->build(options.c_str()) == CL_SUCCESS ? program : nullptr;
}

std::shared_ptr<cl::Program> compile(const cl::Context& context, const std::string& source, const std::string& options)
{
    constexpr std::size_t log_shown = 2000;
    cl_int status = CL_SUCCESS;
    auto program = std::make_shared<cl::Program>(context, source, false, &status);
    check(status, "read the kernels");
    status = program->build(options.c_str());
    if (status == CL_BUILD_PROGRAM_FAILURE) {
        const auto log = program->getBuildInfo<CL_PROGRAM_BUILD_LOG>(context.getInfo<CL_CONTEXT_DEVICES>().front());
        throw BadBuild(fmt::format("the kernels do not build: {}", log.substr(0, log_shown)));
    }
    check(status, "build the kernels");
    return program;
}

} // namespace

Program Queue::build(const std::string& source, const std::string& options) const
{
    Program program;
    // PoCL has a cache of its own, and asking it for the binary would compile every kernel a second time.
    if (device_.platform == "Portable Computing Language") {
        program.handle_ = compile(*context_, source, options);
        return program;
    }
    const auto cache = BinaryCache::of_user();
    const auto key = fmt::format("{}\n{}\n{}\n{}\n{}", device_.platform, device_.name, device_.driver, options, source);
    if (const auto binary = cache.load(key))
        program.handle_ = load(*context_, *binary, options);
    if (!program.handle_) {
        program.handle_ = compile(*context_, source, options);
        if (const auto binaries = program.handle_->getInfo<CL_PROGRAM_BINARIES>(); binaries.size() == 1)
            cache.store(key, binaries.front());
    }
    return program;
}

Kernel Program::kernel(const char* name) const
{
    cl_int status = CL_SUCCESS;
    Kernel kernel;
    kernel.handle_ = std::make_shared<cl::Kernel>(*handle_, name, &status);
    check(status, fmt::format("find the kernel {}", name));
    return kernel;
}

} // namespace zugwarp::opencl
