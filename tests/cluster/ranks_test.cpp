#include "analysis/ranks/messages.hpp"
#include "cluster/thread_ranks.hpp"
#include "support/catch.hpp"

#include <random>

namespace zugwarp::cluster {
namespace {

using testing::on_ranks;

analysis::Results random_results(std::mt19937_64& random)
{
    // Numbers of every length.
    const auto number = [&] { return random() >> random() % 64; };
    const auto integer = [&] { return static_cast<int>(random() % 2 == 0 ? number() : ~number()); };
    analysis::Results results{number(), std::vector<device::Answer>(random() % 4), number(), number()};
    for (device::Answer& answer : results.answers) {
        answer = {number(), std::vector<device::Variation>(random() % 3), number()};
        for (device::Variation& line : answer.lines) {
            line = {static_cast<unsigned>(number()),
                    static_cast<unsigned>(number()),
                    integer(),
                    std::nullopt,
                    random() % 2 == 0,
                    std::vector<chess::Move>(random() % 5),
                    random() % 2 == 0};
            if (random() % 2 == 0)
                line.mate_plies = integer();
            for (chess::Move& move : line.pv)
                move = {integer() & 63, integer() & 63, static_cast<chess::PieceType>(random() % 6)};
        }
    }
    return results;
}

TEST_CASE("Numbers on the wire are those of Protocol Buffers")
{
    CHECK(pack(150U) == Bytes{std::byte{0x96}, std::byte{0x01}});
    CHECK(pack(std::vector{0, -1, 1, -2}) ==
          Bytes{std::byte{4}, std::byte{0}, std::byte{1}, std::byte{2}, std::byte{3}});
    CHECK(unpack<std::int64_t>(pack(INT64_MIN)) == INT64_MIN);
    CHECK(unpack<std::uint64_t>(pack(UINT64_MAX)) == UINT64_MAX);
    CHECK(unpack<std::string>(pack(std::string("n\xC5\x93ud"))) == "n\xC5\x93ud");
}

TEST_CASE("Results cross the wire unchanged, and a message of another length is refused")
{
    std::mt19937_64 random(29);
    for (int trial = 0; trial < 500; ++trial) {
        const analysis::Results sent = random_results(random);
        Bytes bytes = pack(sent);
        const auto got = unpack<analysis::Results>(bytes);
        REQUIRE((got.device == sent.device && got.quota == sent.quota && got.deeper_quota == sent.deeper_quota));
        REQUIRE(std::ranges::equal(got.answers, sent.answers, [](const auto& a, const auto& b) {
            return a.id == b.id && a.lines == b.lines && a.nodes == b.nodes;
        }));
        REQUIRE_THROWS_AS(unpack<analysis::Results>(std::span(bytes).first(random() % bytes.size())), Error);
        bytes.push_back(static_cast<std::byte>(random()));
        REQUIRE_THROWS_AS(unpack<analysis::Results>(bytes), Error);
    }
    CHECK_THROWS_AS(unpack<std::string>(pack(UINT64_MAX)), Error);
}

TEST_CASE("A rank's local number counts the earlier ranks of its machine")
{
    const std::vector<std::string> machines{"a", "b", "a", "a", "b"};
    const auto numbers = on_ranks(5, [&](Ranks& ranks) {
        ranks.meet(machines.at(ranks.rank()), "1.0", "analyse");
        return std::to_string(ranks.local_rank());
    });
    CHECK(numbers == std::vector<std::string>{"0", "0", "1", "2", "1"});
}

TEST_CASE("A rank of another version is refused")
{
    const auto outcomes = on_ranks(3, [](Ranks& ranks) {
        return ranks.meet("a", ranks.rank() == 2 ? "1.1" : "1.0", "analyse") ? "together" : "apart";
    });
    CHECK(outcomes == std::vector<std::string>{"rank 2 on a runs 1.1, but rank 0 on a runs 1.0", "ended", "ended"});
}

} // namespace
} // namespace zugwarp::cluster
