#include "chess/fen.hpp"
#include "chess/move_reader.hpp"
#include "chess/notation.hpp"
#include "support/catch.hpp"
#include "support/made_up_answers.hpp"

#include <random>

using namespace zugwarp::chess;
using namespace std::string_literals;
using Catch::Matchers::ContainsSubstring;
using zugwarp::analysis::Content;
using zugwarp::testing::records_of;

namespace {

std::vector<std::string> lines_of(const std::string& bytes)
{
    std::stringbuf buffer(bytes);
    std::vector<std::string> lines;
    for (LineReader reader(buffer); reader.advance();)
        lines.emplace_back(reader.is_cut() ? "(cut)" : reader.text());
    return lines;
}

std::string repeated(const std::string& text, std::size_t times)
{
    std::string all;
    while (times-- > 0)
        all += text;
    return all;
}

/// The games' tokens and results, as in "e4 $1 {good} ( d4 ) * ".
std::string tokens_of(const std::string& pgn)
{
    using enum PgnToken::Kind;
    std::string text;
    for (const auto& record : records_of(pgn)) {
        REQUIRE_FALSE(record.is_bad());
        if (!record.game())
            continue;
        for (const auto& [kind, word, line, ply] : record.game()->tokens)
            text += kind == open ? "( " : kind == close ? ") " : kind == comment ? '{' + word + "} " : word + ' ';
        text += record.game()->result + ' ';
    }
    return text;
}

} // namespace

TEST_CASE("Every encoding and line ending gives the same lines", "[chess]")
{
    const std::string bytes =
        GENERATE("a\xc3\xa9\n\nb\xe2\x82\xac"s, "\xef\xbb\xbf"s + "a\xc3\xa9\r\n\r\nb\xe2\x82\xac\r\n",
                 "a\xe9\r\rb\x80\r"s, "\xff\xfe"s + "a\0\xe9\0\r\0\n\0\n\0b\0\xac\x20"s,
                 "\0a\0\xe9\0\n\0\n\0b\x20\xac"s, "a\0\0\0\xe9\0\0\0\n\0\0\0\n\0\0\0b\0\0\0\xac\x20\0\0"s);
    CHECK(lines_of(bytes) == std::vector<std::string>{"aé", "", "b€"});
}

TEST_CASE("Lines are valid UTF-8 without control characters", "[chess]")
{
    CHECK(lines_of("\xff\xfe\x3d\xd8\x00\xde\x3d\xd8"s).at(0) == "\U0001f600\ufffd");
    CHECK(lines_of("a\x1b\tb\0c\u2028d"s).at(0) == "a  bc d");
    CHECK(lines_of("\xc0\xaf").at(0) == "À¯");
}

TEST_CASE("Only a line beyond the limit is cut, and the next is read", "[chess]")
{
    const std::string longest(LineReader::longest_line, 'x');
    CHECK(lines_of(longest + '\n' + longest + "x\r\nend") == std::vector<std::string>{longest, "(cut)", "end"});
}

TEST_CASE("A compressed file is said to be so", "[chess]")
{
    CHECK_THROWS_WITH(lines_of("\x1f\x8b\x08\x08"), ContainsSubstring("compressed"));
}

TEST_CASE("Moves are read in every common spelling", "[chess]")
{
    const Position position = parse_fen("r3k3/1P6/8/3pP3/8/1N3N2/8/R3K2R w KQ d6");
    const auto [uci, spellings] = GENERATE(table<std::string, std::vector<std::string>>({
        {"e1g1", {"O-O", "0-0", "o-o", "O–O", "e1g1", "e1h1", "Ke1-g1"}},
        {"e1c1", {"O-O-O", "0-0-0+"}},
        {"b3d2", {"Nbd2", "Nb3d2", "Nb3-d2", "b3d2", "♘bd2", "nbd2!?"}},
        {"e5d6", {"exd6", "ed6", "e5xd6", "exd6e.p.", "e:d6"}},
        {"b7a8q", {"bxa8=Q+", "bxa8Q", "b7a8q"}},
        {"b7b8b", {"b8=B", "b7b8b"}},
    }));
    for (const std::string& spelling : spellings)
        CHECK(to_uci(read_move(position, spelling), position, false) == uci);
}

TEST_CASE("A move is never guessed", "[chess]")
{
    const Position position = parse_fen("r3k3/1P6/8/3pP3/8/5N2/8/RN2K2R w KQ d6");
    CHECK_THROWS_WITH(read_move(position, "Nd2"), ContainsSubstring("ambiguous"));
    CHECK_THROWS_WITH(read_move(position, "Sd4"), ContainsSubstring("not a move"));
    for (const char* text : {"b8", "d6", "Kh1", "Bb1c3", "e6=Q"})
        CHECK_THROWS_WITH(read_move(position, text), ContainsSubstring("not a legal move"));
}

TEST_CASE("Any move of a random game is read back from SAN and from coordinates", "[chess]")
{
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    Position position = parse_fen(GENERATE("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq",
                                           "1r3kr1/pPpppppp/8/8/8/8/PpPPPPPP/1R3KR1 w GBgb"));
    for (int ply = 0; ply < 100 && position.has_legal_move(); ++ply) {
        const std::vector<Move> moves = position.legal_moves();
        for (const Move move : moves)
            REQUIRE((read_move(position, to_san(move, position)) == move &&
                     read_move(position, to_uci(move, position, false)) == move));
        position = position.after(moves[random() % moves.size()]);
    }
    CHECK(position.has_legal_move() == !position.legal_moves().empty());
}

TEST_CASE("An EPD line gives its position, its name and its task", "[chess]")
{
    const Epd epd = parse_epd(R"(6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8, 0-0-0 ;am a1a2; id "a; \"b\""; hmvc 3; fmvn 9;)"
                              R"( c0 "Ra8#=10, Kd2=3"; dm 1)");
    CHECK(to_fen(epd.position) == "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 3 9");
    CHECK(epd.id == "a; \"b\"");
    CHECK(epd.best_moves == std::vector<Move>{{0, 56}, {4, 0}});
    CHECK(epd.operations.front().operands == "Ra8# O-O-O");
    CHECK(epd.avoided_moves == std::vector<Move>{{0, 8}});
    CHECK(epd.rewards.at(1).points == 3);
    CHECK(epd.mate == 1);

    CHECK(parse_epd("k7/8/8/8/8/8/8/KR6 b - - bm #-3;").mate == -3);
    CHECK(parse_epd("k7/8/8/8/8/8/8/KR6 b - - 7 8 ;D1 2").position.fullmove_number() == 8);
    CHECK_FALSE(parse_epd("k7/8/8/8/8/8/8/KR6 b - - c0 \"a=b\"").has_solution());
}

TEST_CASE("A bad EPD line is refused with its cause", "[chess]")
{
    const auto [operations, cause] = GENERATE(table<std::string, std::string>(
        {{"bm Qh5", "Qh5"}, {"dm soon", "soon"}, {"id \"open", "quote"}, {"-1 1", "-1"}, {"hmvc 1 2", "hmvc"}}));
    CHECK_THROWS_WITH(parse_epd("k7/8/8/8/8/8/8/KR6 b - - " + operations), ContainsSubstring(cause));
}

TEST_CASE("PGN is read however it is typed", "[chess]")
{
    const auto [pgn, tokens] = GENERATE(table<std::string, std::string>({
        {"1.e4!? e5+- 2.Nf3$1{good}(2.f4 ; gambit}\n2...exf4)½–½",
         "e4 $5 e5 $18 Nf3 $1 {good} ( f4 {gambit)} exf4 ) 1/2-1/2 "},
        {"12 games of 1999\n\n1 e4 1. ... e5\n%escaped\n2.\u00a0Qh5 Z0 3. Qxf7", "e4 e5 Qh5 -- Qxf7+ * "},
        {"e2e4 e7e5 1-0 1. d4 0-1[Event \"\"] *", "e4 e5 1-0 d4 0-1 * "},
        {"[Result \"1-0\"]\n\n[Date \"?\"]\n1. e4\n[Result \"0-1\"]\n\n[Result \"*\"]", "e4 1-0 0-1 * "},
        {"{first}\n[Event \"\"]\n1. e4 ({empty}) (1. d4 1-0) *\n{last}", "{first} e4 {empty} ( d4 {1-0} ) {last} * "},
        {"1. e4 {a\n[Event \"quoted\"]\n\n% (1-0} *", "e4 {a\n[Event \"quoted\"]\n\n% (1-0} * "},
    }));
    CHECK(tokens_of(pgn) == tokens);
}

TEST_CASE("A tag's value is read with or without its escapes", "[chess]")
{
    const auto [tag, value] = GENERATE(table<std::string, std::string>({{R"([Site "a \"b\" \\ ]"])", R"(a "b" \ ])"},
                                                                        {R"([ Site "a "b" c" ])", R"(a "b" c)"},
                                                                        {R"([Site "C:\games\"])", R"(C:\games\)"},
                                                                        {R"([Site "a"][Round "1"])", "a"}}));
    CHECK(records_of(tag).at(0).game()->tag("Site") == value);
}

TEST_CASE("A bad game is reported at its line, and costs only itself", "[chess]")
{
    const auto [bad, cause] = GENERATE(table<std::string, std::string>({
        {"1. e4 e4 *", "e4 is not a legal move"},
        {"1. e4 (1. e5) *", "e5 is not a legal move"},
        {"1. e4 {open\nmore", "comment is not closed"},
        {"1. e4 (1. d4\nd5 *", "variation is not closed"},
        {"1. e4 ) *", "out of place"},
        {"(1. e4) *", "before any move"},
        {"[White \"open\n1. e4 *", "not closed"},
        {"1. e4 f6 2. Qh5 -- *", "null move"},
        {"1. e4 " + repeated("(1. d4 ", 101) + repeated(")", 101), "nested more than 100"},
        {"1. e4 " + repeated("$1 ", 250'000), "more than 250000"},
        {repeated("[A \"\"]", 1000), "more than 1000 tags"},
        {repeated("-- ", 20'001), "more than 20000 plies"},
        {"1. e4 {" + std::string(1 << 20, 'x') + "} *", "longer than 1 MiB"},
    }));
    const auto records = records_of("[Event \"\"]\n" + bad + "\n\n[Event \"\"]\n1. d4 *");
    REQUIRE(records.size() == 2);
    REQUIRE(records[0].is_bad());
    CHECK(records[0].notes.at(0).line == 2);
    CHECK_THAT(records[0].notes.at(0).text, ContainsSubstring(cause));
    CHECK(records[1].main_line.moves == std::vector<std::optional<Move>>{Move{11, 27}});
}

TEST_CASE("A game's text is bounded even if its lines are short", "[chess]")
{
    const auto records = records_of("1. e4 {" + repeated(std::string(1023, 'x') + '\n', 4097) + "} *", Content::games);
    CHECK_THAT(records.at(0).notes.at(0).text, ContainsSubstring("more than 4 MiB"));
}
