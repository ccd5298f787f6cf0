// Whatever a host says in xboard's protocol, it hears only lines of that protocol, and each ping is answered.
#include "fuzz/conversation.hpp"

using namespace zugwarp::fuzzing;

namespace {

bool is_thinking_line(const std::string& reply)
{
    const std::size_t end_of_numbers = reply.find_first_not_of("0123456789- ");
    return end_of_numbers != std::string::npos && end_of_numbers > 0 && reply[end_of_numbers] == '\t';
}

} // namespace

FUZZ(input)
{
    std::size_t pings = 0;
    std::size_t pongs = 0;
    for (const Exchange& exchange : Host::converse("xboard\n" + std::string(input))) {
        const std::size_t refusals = exchange.count({"Error (", "Illegal move", "tellusererror "});
        const std::size_t moves = exchange.count({"move ", "resign", "offer draw", "1-0 {", "0-1 {", "1/2-1/2 {"});
        const std::size_t news = exchange.count({"feature ", "pong ", "# ", "Hint: ", "stat01: "}) +
                                 std::ranges::count_if(exchange.replies, is_thinking_line);
        EXPECT(refusals <= 1);
        EXPECT(refusals + moves + news == exchange.replies.size());

        pings += exchange.begins_with("ping") ? 1 : 0;
        pongs += exchange.count({"pong "});
        EXPECT(pongs <= pings);
    }
    EXPECT(pongs == pings);
}
