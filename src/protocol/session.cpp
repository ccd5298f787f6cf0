#include "protocol/session.hpp"

#include "cluster/ranks.hpp"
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
int leave(bool is_building, cluster::Ranks* ranks)
{
    if (!is_building)
        return EXIT_SUCCESS;
    if (ranks != nullptr)
        ranks->part();
    std::_Exit(EXIT_SUCCESS);
}

int run_uci(const std::string& first, std::istream& input, Output& output, const Start& start)
{
    Engine engine(uci_listener(output), start.program, start.ranks);
    engine.set_option("Device", start.device);
    Uci uci(engine, output);
    converse(uci, first, input);
    engine.finish();
    return leave(engine.is_preparing(), start.ranks);
}

int run_xboard(const std::string& first, std::istream& input, Output& output, const Start& start)
{
    Xboard xboard(output, start);
    converse(xboard, first, input);
    xboard.finish();
    return leave(xboard.is_preparing(), start.ranks);
}

} // namespace

int run(std::istream& input, std::ostream& output, const Start& start)
{
    // Reading would flush a tied stream behind the back of the lock that guards it.
    input.tie(nullptr);
    Output lines(output);
    const std::string first = first_command(input);
    const std::string_view command = Words(first).peek();
    const bool is_xboard = command == "xboard" || command == "protover";
    return is_xboard ? run_xboard(first, input, lines, start) : run_uci(first, input, lines, start);
}

} // namespace zugwarp::protocol
