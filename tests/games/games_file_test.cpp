#include "formats/games_reader.hpp"
#include "games/games_file.hpp"
#include "support/catch.hpp"
#include "support/scratch_file.hpp"

using namespace zugwarp;
using namespace zugwarp::games;
using Catch::Matchers::ContainsSubstring;
using testing::ScratchFile;

namespace {

constexpr std::size_t file_header_size = 12;
constexpr auto blocks = GamesWriter::Kind::blocks;

std::string sample()
{
    return testing::read_file(testing::data_file("v1.zgames"));
}

/// The two games of the sample file: the fool's mate and the scholar's mate.
GamesBlock sample_block()
{
    const auto mating_game = [](const std::vector<chess::Move>& moves, device::GameResult result) {
        device::PlayedGame game;
        game.result = result;
        for (const chess::Move move : moves)
            game.moves.push_back({move, 10 * static_cast<int>(game.moves.size()), true});
        game.moves.back().score = 31999;
        return game;
    };
    auto scholar = mating_game({{12, 28}, {52, 36}, {5, 26}, {57, 42}, {3, 39}, {62, 45}, {39, 53}},
                               device::GameResult::white_wins);
    scholar.moves.back().is_quiet = false;
    GamesBlock block(7, 1000);
    block.add(mating_game({{13, 21}, {52, 36}, {14, 30}, {59, 31}}, device::GameResult::black_wins), 0);
    block.add(scholar, 0);
    return block;
}

} // namespace

TEST_CASE("A version 1 games file still opens, and is what the writer writes", "[games-file]")
{
    io::Stream bytes = io::Stream::of_text(sample());
    formats::GamesReader reader(bytes);
    CHECK((reader.next_block() && !reader.next_block()));
    CHECK(reader.summary().games == 2);
    CHECK(reader.summary().plies == 11);

    const ScratchFile file;
    GamesWriter(file.path, blocks).append(sample_block().bytes());
    CHECK(file.read() == sample());
}

TEST_CASE("Appending to a file cut anywhere keeps its whole blocks and drops the torn one", "[games-file]")
{
    const std::string two_blocks = sample() + sample().substr(file_header_size);
    const ScratchFile file;
    for (std::size_t size = 0; size < two_blocks.size(); ++size) {
        file.write(two_blocks.substr(0, size));
        GamesWriter(file.path, blocks).append(sample_block().bytes());
        REQUIRE(file.read() == (size < sample().size() ? sample() : two_blocks));
    }
}

TEST_CASE("Any flipped bit is an error naming its block, and the file is left alone", "[games-file]")
{
    const std::string two_blocks = sample() + sample().substr(file_header_size);
    const ScratchFile file;
    for (std::size_t bit = 8 * file_header_size; bit < 8 * two_blocks.size(); ++bit) {
        std::string damaged = two_blocks;
        damaged[bit / 8] ^= static_cast<char>(1 << bit % 8);
        file.write(damaged);
        const std::size_t block = bit / 8 < sample().size() ? file_header_size : sample().size();
        REQUIRE_THROWS_WITH(GamesWriter(file.path, blocks),
                            ContainsSubstring("byte " + std::to_string(block) + " is damaged"));
        REQUIRE(file.read() == damaged);
    }
}

TEST_CASE("A file that is not ours, or is newer, is never written to", "[games-file]")
{
    const ScratchFile file;
    for (const std::string& text :
         {std::string("e4"), std::string("ZUGWNNUE...."), std::string("ZUGWGAME\2\0\0\0", 12)}) {
        file.write(text);
        CHECK_THROWS_WITH(GamesWriter(file.path, blocks),
                          ContainsSubstring(text.starts_with("ZUGWGAME") ? "version 2" : "not a Zugwarp games file"));
        CHECK(file.read() == text);
    }
    CHECK_THROWS_WITH(GamesWriter(file.path / "inside", blocks), ContainsSubstring("cannot be written"));
}

TEST_CASE("A game that is added to a PGN starts after a blank line", "[games-file]")
{
    const auto [earlier, gap] = GENERATE(table<std::string, std::string>(
        {{"", ""}, {"1. e4 *", "\n\n"}, {"My games\n\n[White \"A\"]\n\n1. e4 *\n", "\n"}, {"1. e4 *\r\n\r\n", ""}}));
    const ScratchFile file;
    file.write(earlier);
    GamesWriter(file.path, GamesWriter::Kind::pgn).append("[Event \"\"]");
    CHECK(file.read() == earlier + gap + "[Event \"\"]");
}

TEST_CASE("No game is added to a file that is not plain PGN", "[games-file]")
{
    const std::string other =
        GENERATE(sample(), testing::read_file(testing::data_file("v1.znn")), "my notes\n", "k7/8/8/8/8/8/8/KR6 w - -\n",
                 "{\"id\":{\"fen\":1}}\n", "id,score\n1,2\n", std::string("\xff\xfe\x31\0.\0e\0\x34\0", 10));
    const ScratchFile file;
    file.write(other);
    CHECK_THROWS_WITH(GamesWriter(file.path, GamesWriter::Kind::pgn), ContainsSubstring("no games are added"));
    CHECK(file.read() == other);
}
