// Whatever a host says in UCI, each command gets the answers that it is owed, and its text never becomes another.
#include "fuzz/conversation.hpp"

using namespace zugwarp::fuzzing;

namespace {

/// Unknown words before a command are skipped, so a line that only mentions it may be that command or not.
void expect_answer(const Exchange& exchange, std::string_view command, std::string_view answer)
{
    EXPECT(exchange.count({answer}) >= (exchange.begins_with(command) ? 1 : 0));
    EXPECT(exchange.count({answer}) <= (exchange.mentions(command) ? 1 : 0));
}

} // namespace

FUZZ(input)
{
    std::size_t fewest_searches = 0;
    std::size_t most_searches = 0;
    std::size_t best_moves = 0;
    for (const Exchange& exchange : Host::converse("uci\n" + std::string(input))) {
        expect_answer(exchange, "uci", "uciok");
        expect_answer(exchange, "isready", "readyok");
        if (!exchange.mentions("go"))
            EXPECT(exchange.count({"info string error"}) <= 1);
        if (exchange.count({"Fen: ", "Nodes searched: "}) == 0)
            EXPECT(exchange.count({"id ", "option ", "uciok", "readyok", "info ", "bestmove "}) ==
                   exchange.replies.size());

        fewest_searches += exchange.begins_with("go") && !exchange.mentions("perft") ? 1 : 0;
        most_searches += exchange.mentions("go") ? 1 : 0;
        best_moves += exchange.count({"bestmove "});
        EXPECT(best_moves <= most_searches);
    }
    EXPECT(best_moves >= fewest_searches);
}
