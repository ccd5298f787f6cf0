#include "nnue/default_network.hpp"

// The assembler includes the file, which is too large for a compiler to read as a literal.
asm(".data\n"
    "zugwarp_network_begin: .incbin \"" NETWORK_FILE "\"\n"
    "zugwarp_network_end:\n"
    ".text\n");
extern const std::byte network_begin[] asm("zugwarp_network_begin");
extern const std::byte network_end[] asm("zugwarp_network_end");

namespace zugwarp::nnue {

const Network& default_network()
{
    static const Network network = parse_network(default_network_bytes());
    return network;
}

Network chosen_network(const std::string& file)
{
    return file.empty() ? default_network() : load_network(file);
}

std::span<const std::byte> default_network_bytes()
{
    return {+network_begin, +network_end};
}

} // namespace zugwarp::nnue
