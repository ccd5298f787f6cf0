// A conversation with a GUI or a match runner: in xboard's protocol if its first command is xboard's, otherwise in UCI.
#pragma once

#include "protocol/start.hpp"

#include <iosfwd>

namespace zugwarp::protocol {

/// Obeys commands until `quit` or the end of the input, and returns the program's exit status. If kernels are still
/// being built by then, it parts from any ranks and ends the process instead of returning.
int run(std::istream& input, std::ostream& output, const Start& start = {});

} // namespace zugwarp::protocol
