#include "protocol/session.hpp"

#include "protocol/uci/uci.hpp"
#include "protocol/xboard/xboard.hpp"

#include <cstdlib>
#include <istream>
#include <string>

namespace zugwarp::protocol {
namespace {

/// Like `std::getline`, but keeps only as much of a line as shows that it is too long.
bool read_line(std::istream& input, std::string& line)
{
    line.clear();
    for (char next = 0; input.get(next);) {
        if (next == '\n')
            return true;
        if (line.size() <= longest_line)
            line += next;
    }
    return !line.empty();
}

/// Empty at the end of the input.
std::string first_command(std::istream& input)
{
    for (std::string line; read_line(input, line);)
        if (!Words(line).empty())
            return line;
    return {};
}

/// Begins with `line`, which has been read already.
template <typename Protocol>
void converse(Protocol& protocol, std::string line, std::istream& input)
{
    while (protocol.obey(line))
        if (!read_line(input, line))
            break;
}

/// A build can neither be interrupted nor outlive the driver's static objects, which a normal exit destroys.
/// Nothing is lost by skipping that: every line has been flushed, and the kernel cache is written atomically.
int leave(bool is_building, const std::function<void()>& before_exit)
{
    if (!is_building)
        return EXIT_SUCCESS;
    before_exit();
    std::_Exit(EXIT_SUCCESS);
}

int run_uci(const std::string& first, std::istream& input, Output& output, std::string_view device,
            const std::filesystem::path& program, const std::function<void()>& before_exit)
{
    Engine engine(uci_listener(output), program);
    engine.set_option("Device", device);
    Uci uci(engine, output);
    converse(uci, first, input);
    engine.finish();
    return leave(engine.is_preparing(), before_exit);
}

int run_xboard(const std::string& first, std::istream& input, Output& output, std::string_view device,
               const std::filesystem::path& program, const std::function<void()>& before_exit)
{
    Xboard xboard(output, device, program);
    converse(xboard, first, input);
    xboard.finish();
    return leave(xboard.is_preparing(), before_exit);
}

} // namespace

int run(std::istream& input, std::ostream& output, std::string_view device, const std::filesystem::path& program,
        const std::function<void()>& before_exit)
{
    // Reading would flush a tied stream behind the back of the lock that guards it.
    input.tie(nullptr);
    Output lines(output);
    const std::string first = first_command(input);
    const std::string_view command = Words(first).peek();
    const bool is_xboard = command == "xboard" || command == "protover";
    return is_xboard ? run_xboard(first, input, lines, device, program, before_exit)
                     : run_uci(first, input, lines, device, program, before_exit);
}

} // namespace zugwarp::protocol
