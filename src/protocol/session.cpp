#include "protocol/session.hpp"

#include "protocol/uci.hpp"

#include <cstdlib>
#include <istream>
#include <string>

namespace zugwarp::protocol {

int run(std::istream& input, std::ostream& output, std::string_view device)
{
    // Reading would flush a tied stream behind the back of the lock that guards it.
    input.tie(nullptr);
    Output lines(output);
    Engine engine(uci_listener(lines));
    engine.set_option("Device", device);

    Uci uci(engine, lines);
    for (std::string line; std::getline(input, line);)
        if (!uci.obey(line))
            break;
    engine.finish();

    // A build can neither be interrupted nor outlive the driver's static objects, which a normal exit destroys.
    // Nothing is lost by skipping that: every line has been flushed, and the kernel cache is written atomically.
    if (engine.is_preparing())
        std::_Exit(EXIT_SUCCESS);
    return EXIT_SUCCESS;
}

} // namespace zugwarp::protocol
