// A conversation with a GUI or a match runner: in xboard's protocol if its first command is xboard's, otherwise in UCI.
#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string_view>

namespace zugwarp::protocol {

/// Obeys commands until `quit` or the end of the input, and returns the program's exit status. `device` is the first
/// value of the Device option, and `program` is as for `Engine`. If kernels are still being built by then, it ends the
/// process instead of returning, after `before_exit`.
int run(
    std::istream& input, std::ostream& output, std::string_view device, const std::filesystem::path& program = {},
    const std::function<void()>& before_exit = [] {});

} // namespace zugwarp::protocol
