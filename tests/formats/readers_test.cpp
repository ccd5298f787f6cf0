#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "formats/move_reader.hpp"
#include "support/catch.hpp"
#include "support/made_up_answers.hpp"
#include "support/scratch_file.hpp"

#include <random>

using namespace zugwarp::chess;
using namespace zugwarp::formats;
using Catch::Matchers::ContainsSubstring;
using zugwarp::testing::records_of;

namespace {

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
        for (const auto& [kind, word, line, ply, number] : record.game()->tokens)
            text += kind == open ? "( " : kind == close ? ") " : kind == comment ? '{' + word + "} " : word + ' ';
        text += record.game()->result + ' ';
    }
    return text;
}

/// All notes, as in "2: skipped game 1: ...".
std::string notes_of(const std::string& input)
{
    std::string text;
    for (const Record& record : records_of(input))
        for (const auto& [line, note] : record.notes)
            text += std::to_string(line) + ": " + note + '\n';
    return text;
}

/// Each position's FEN and operations, or "bad", on a line.
std::string positions_of(const std::string& input)
{
    std::string text;
    for (const Record& record : records_of(input)) {
        if (record.is_bad())
            text += "bad\n";
        if (!record.epd())
            continue;
        text += to_fen(record.main_line.start);
        for (const auto& [code, operands] : record.epd()->operations)
            text.append(" ").append(code).append(" ").append(operands) += ';';
        text += '\n';
    }
    return text;
}

} // namespace

TEST_CASE("Moves are read in every common spelling", "[formats]")
{
    const Position position = parse_fen("r3k3/1P6/8/3pP3/8/1N3N2/8/R3K2R w KQ d6");
    const auto [uci, spellings] = GENERATE(table<std::string, std::vector<std::string>>({
        {"e1g1", {"O-O", "0-0", "o-o", "O–O", "О-О", "E1G1", "e1g1", "e1h1", "Ke1-g1"}},
        {"e1c1", {"O-O-O", "0-0-0+"}},
        {"b3d2", {"Nbd2", "Nb3d2", "Nb3-d2", "b3d2", "♘bd2", "♘\ufe0ebd2", "NBD2", "nbd2!?"}},
        {"e5d6", {"exd6", "ed6", "EXD6", "e5xd6", "exd6e.p.", "e:d6"}},
        {"b7a8q", {"bxa8=Q+", "bxa8Q", "BXA8=Q", "b7a8q"}},
        {"b7b8b", {"b8=B", "b7b8b"}},
    }));
    for (const std::string& spelling : spellings)
        CHECK(to_uci(read_move(position, spelling), position, false) == uci);
}

TEST_CASE("A move is never guessed", "[formats]")
{
    const Position position = parse_fen("r3k3/1P6/8/3pP3/8/5N2/8/RN2K2R w KQ d6");
    CHECK_THROWS_WITH(read_move(position, "Nd2"), ContainsSubstring("ambiguous"));
    CHECK_THROWS_WITH(read_move(position, "Sd4"), ContainsSubstring("not a move"));
    for (const char* text : {"b8", "d6", "Kh1", "Bb1c3", "e6=Q"})
        CHECK_THROWS_WITH(read_move(position, text), ContainsSubstring("not a legal move"));
}

TEST_CASE("Any move of a random game is read back from SAN and from coordinates", "[formats]")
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

TEST_CASE("An EPD line gives its position, its name and its task", "[formats]")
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

TEST_CASE("A bad EPD line is refused with its cause", "[formats]")
{
    const auto [operations, cause] = GENERATE(table<std::string, std::string>(
        {{"bm Qh5", "Qh5"}, {"dm soon", "soon"}, {"id \"open", "quote"}, {"-1 1", "-1"}, {"hmvc 1 2", "hmvc"}}));
    CHECK_THROWS_WITH(parse_epd("k7/8/8/8/8/8/8/KR6 b - - " + operations), ContainsSubstring(cause));
}

TEST_CASE("PGN is read however it is typed", "[formats]")
{
    const auto [pgn, tokens] = GENERATE(table<std::string, std::string>({
        {"1.e4!? e5+- 2.Nf3$1{good}(2.f4 ; gambit}\n2...exf4)½–½",
         "e4 $5 e5 $18 Nf3 $1 {good} ( f4 {gambit)} exf4 ) 1/2-1/2 "},
        {"12 games of 1999\n\n1 e4 1. ... e5\n%escaped\n2.\u00a0Qh5 Z0 3. Qxf7", "e4 e5 Qh5 -- Qxf7+ * "},
        {"e2e4 e7e5 1-0 1. d4 0-1[Event \"\"] *", "e4 e5 1-0 d4 0-1 * "},
        {"[Result \"1-0\"]\n\n[Date \"?\"]\n1. e4\n[Result \"0-1\"]\n\n[Result \"*\"]", "e4 1-0 0-1 * "},
        {"{first}\n[Event \"\"]\n1. e4 ({empty}) (1. d4 1-0) *\n{last}", "{first} e4 {empty} ( d4 {1-0} ) {last} * "},
        {"1. e4 {a\n\n% (1-0\n[Event \"quoted\"]} *", "e4 {a\n\n% (1-0\n[Event \"quoted\"]} * "},
        {"1. e4 e5\n\n1. d4 d5\n1.c4", "e4 e5 * d4 d5 * c4 * "},
        {"1. e4\n1. ... e5\n2. Nf3 2. Nc6", "e4 e5 Nf3 Nc6 * "},
        {"1. E4, e5*", "e4 e5 * "},
        {"1. e4 D e5 RR 2. Nf3 ~ Nc6~= 3. Bb5 +-- a6--+ 1 - 0", "e4 $220 e5 $145 Nf3 $13 Nc6 $44 Bb5 $20 a6 $21 1-0 "},
        {"1. f3 e5 2. g4 Qh4#0-1 1. e4 ½ - ½", "f3 e5 g4 Qh4# 0-1 e4 1/2-1/2 "},
        {"1. e4 {a {b} c\n{d}} e5 {sad :-{} 2. d4 {fine} *", "e4 {a (b) c\n(d)} e5 {sad :-{} d4 {fine} * "},
        {"1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 0-0", "e4 e5 Nf3 Nf6 Bc4 Bc5 * "},
        {"1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 0-0", "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O * "},
        {"[Result \"0-0\"]\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 0-0", "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O * "},
        {"[Result \"0-0\"]\n\n0-0\n\n1. e4 0-0", "* e4 * "},
        {"[Variant \"Odds Chess\"][FEN \"4k3/8/8/8/8/8/8/R3K3 w Q\"] 1. O-O-O *", "O-O-O * "},
        {"[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 30\"] 1... Kd7 2. Ra2 *", "Kd7 Ra2 * "},
        {"[Event \"a\"]\n[White \"A\"]\n[Event \"b\"]\n[White \"B\"]\n1. e4 1-0", "* e4 1-0 "},
        {"[Event \"a\"]\n{forfeit}\n[White \"B\"]\n1. e4 1-0", "{forfeit} * e4 1-0 "},
        {"e4 e5 Nf3\nNc6 Bb5\na6 Ba4", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 * "},
        {"1. e4 e5 2. Pf3 Pc6 *", "e4 e5 Nf3 Nc6 * "},
        {"1. Sf3 d5 2. e3 Lg4 3. Lb5+ *", "Nf3 d5 e3 Bg4 Bb5+ * "},
        {"1. e4 e5 2. Cf3 Re7 3. Ac4 *", "e4 e5 Nf3 Ke7 Bc4 * "},
        {"1. е4 е5 2. Кf3 Кре7 3. Сс4 *", "e4 e5 Nf3 Ke7 Bc4 * "},
        {"1. Pe4 d5 2. Exd5 Qxd5 *", "e4 d5 exd5 Qxd5 * "},
        {"[FEN \"4k3/P7/8/8/8/8/8/4K3 w\"] 1. a8=D+ *", "a8=Q+ * "},
    }));
    CHECK(tokens_of(pgn) == tokens);
}

TEST_CASE("A tag's value is read with or without its escapes", "[formats]")
{
    const auto [tag, value] = GENERATE(table<std::string, std::string>({{R"([Site "a \"b\" \\ ]"])", R"(a "b" \ ])"},
                                                                        {R"([ Site "a "b" c" ])", R"(a "b" c)"},
                                                                        {R"([Site "C:\games\"])", R"(C:\games\)"},
                                                                        {R"([Site "a"][Round "1"])", "a"},
                                                                        {"[Site 2100]\n[Round \"1\"]", "2100"},
                                                                        {"[Round \"1\"]\n[Site 'a b']", "a b"},
                                                                        {"[Site “a”]", "a"}}));
    CHECK(records_of(tag).at(0).game()->tag("Site") == value);
}

TEST_CASE("A bad game is reported at its line, and costs only itself", "[formats]")
{
    const auto [bad, cause] = GENERATE(table<std::string, std::string>({
        {"1. e4 e4 *", "e4 is not a legal move"},
        {"1. e4 (1. e5) *", "e5 is not a legal move"},
        {"1. e4 {open\nmore", "comment is not closed"},
        {"1. e4 (1. d4\nd5 *", "variation is not closed"},
        {"1. e4 {oops e5 2. Nf3 {ok} Nc6 *", "comment is not closed"},
        {"1. e4 e5 2. Nf3 3. Nc3 *", "3. Nc3 comes where Black's move 2 is due"},
        {"1. e4 e5 1. d4 d5 *", "1. d4 comes where White's move 2 is due"},
        {"1. e4 e5 2... h3 *", "2... h3 comes where White's move 2 is due"},
        {"5. Nf3 Nc6 *", "White's move 1 is due"},
        {"1. Sf3 Nf6 *", "no other language"},
        {"1. Sf3 Sf6 2. Lb5 *", "read as German: Bb5 is not a legal move"},
        {"1. e4 e5 2. Nc4 *", "Nc4 is not a legal move"},
        {"1. e4 e5 2. Se2 *", "as German or Polish or else as Czech"},
        {"[White \"" + std::string(4097, 'x') + "\"] 1. e4 *", "longer than 4096 bytes"},
        {"[" + std::string(300, 'x') + " 1]\n1. e4 *", "not closed"},
        {"[Broken\n[White \"A\"]\n1. e4 *", "not closed"},
        {"1. e4 " + std::string(1'000'000, '['), "out of place"},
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

TEST_CASE("A game's text is bounded even if its lines are short", "[formats]")
{
    const auto records = records_of("1. e4 {" + repeated(std::string(1023, 'x') + '\n', 4097) + "} *");
    CHECK_THAT(records.at(0).notes.at(0).text, ContainsSubstring("more than 4 MiB"));
}

TEST_CASE("A tag section starts a new game even inside a comment", "[formats]")
{
    const auto records = records_of("[White \"A\"]\n1. e4 {oops e5 1-0\n[White \"B\"]\n1. d4 {ok} d5 0-1");
    REQUIRE(records.size() == 2);
    CHECK(records[0].is_bad());
    CHECK(records[1].game()->tag("White") == "B");
    CHECK(records[1].main_line.moves.size() == 2);
}

TEST_CASE("What may be a lost or an added move gets a note", "[formats]")
{
    const auto [input, note] = GENERATE(table<std::string, std::string>({
        {"1. e4 e5 2.", "1: the game breaks off at a move number\n"},
        {"1. e4 e5 2", "1: the game breaks off at a move number\n"},
        {"[Result \"1-0\"]\n1. e4 e5", "2: the game ends without a result, and may be cut short\n"},
        {"1. e4 e5 (2... c5) *", "1: in a variation, 2... c5 comes where Black's move 1 is due\n"},
        {"[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 7\"] 8. Ra2 *", "1: the moves are numbered from 8, but the FEN has 7\n"},
        {"1. Cf3 d5 2. e3 Fg4 *\n1. Cc3 d5 2. e3 Fg4 *", "1: the piece letters are read as French\n"},
    }));
    CHECK(notes_of(input) == note);
    CHECK_THAT(notes_of(GENERATE("e4 e5\nd4 d5", "1. e4 e5\n\nd4 d5\nc4 c6")), ContainsSubstring("or start another"));
}

TEST_CASE("EPD is read however it is typed", "[formats]")
{
    const std::string board = "k7/8/8/8/8/8/8/KR6 w";
    const auto [typed, read] = GENERATE(table<std::string, std::string>({
        {R"( - - id "x" bm Rb5)", R"( id "x"; bm Rb5;)"},
        {R"( - - bm Rb5 Rb6 id x am Rb7 c0 "bm Ka2")", R"( bm Rb5 Rb6; id x; am Rb7; c0 "bm Ka2";)"},
        {" - - c1 i am here;", " c1 i am here;"},
        {" - - - bm Rb5;", " bm Rb5;"},
        {" - - bm Rb5; Привет", " bm Rb5;"},
        {" bm Tb5;", " bm Rb5;"},
        {" – – id “a; b”;", R"( id "a; b";)"},
        {R"( - - c0 "C:\dir\"; id "x";)", R"( c0 "C:\\dir\\"; id "x";)"},
        {"\t-\t-\tbm ; D1 3 D2 4", " D1 3; D2 4;"},
    }));
    CHECK(positions_of(board + typed) == board + " - - 0 1" + read + '\n');
}

TEST_CASE("A table is read whatever its separator, its header and its title", "[formats]")
{
    std::string text =
        GENERATE("id,fen\na,@\nb c,@\n", "FEN;Rating;ID\r\n@;1,5;a\r\n;;\r\n@;2;b c\r\n;;\r\n",
                 "My list, with FEN\n\n#\tid\tStart FEN\n1\ta\t@\n2\tb c\t@", "id fen\na \"@\"\n\"b c\" \"@\"",
                 "sep=;\n\"note\";\"Fen \";\"id\"\nunit;text;text\n\"x;\"\"\ny\";\"@\";a\n;@; b c ",
                 "| id | fen |\n|---|---|\n| a | @ |\n| b c | @ |", "Puzzle Id,fen\na,@\nb c,@",
                 "id~fen\na~@\nid~fen\nb c~@", "```csv\nPuzzleId, FEN, Moves\na, @, b1b2\n\"b\nc\", @, b1b3\n```");
    const std::string fen = "k7/8/8/8/8/8/8/KR6 w - - 3 9";
    for (std::size_t at = 0; (at = text.find('@')) != std::string::npos;)
        text.replace(at, 1, fen);
    CHECK(positions_of(text) == fen + " id \"a\";\n" + fen + " id \"b c\";\n");
}

TEST_CASE("A table needs no header, and a bad row costs only itself", "[formats]")
{
    const std::string fen = "k7/8/8/8/8/8/8/KR6 w - - 0 1";
    for (const std::string& row : {"7," + fen + ",x", fen + ",0.5", fen + ";-12", "FEN: " + fen})
        CHECK(positions_of(repeated(row + '\n', 2)) == repeated(fen + '\n', 2));
    CHECK(positions_of("n,fen,bm\n1,k7/8/8/8/8 w,\n2,,\n\"3," + fen + "\n4," + fen + ",b1b2") ==
          "bad\nbad\nbad\n" + fen + " bm Rb2;\n");
    CHECK(positions_of("# FEN ;D1\n" + fen + " ;D1 3") == fen + " D1 3;\n");
    CHECK(positions_of("FEN, moves\n" + fen + " bm Rb2, Rb3;") == fen + " bm Rb2 Rb3;\n");
    CHECK_THAT(notes_of("fen_before,fen_after\n" + fen + ',' + fen), ContainsSubstring("first is read: 'fen_before'"));
}

TEST_CASE("Games and positions may share a file", "[formats]")
{
    const auto records = records_of("1. e4 *\nk7/8/8/8/8/8/8/KR6 w\n[Event \"\"]\n1. d4 *");
    REQUIRE(records.size() == 3);
    CHECK((records[0].game() && records[1].epd() && records[2].game()));
}

TEST_CASE("A file of self-play gives its games, and says if it is torn or damaged", "[formats]")
{
    const std::string file = zugwarp::testing::read_file(zugwarp::testing::data_file("v1.zgames"));
    CHECK(tokens_of(file) == "f3 e5 g4 Qh4# 0-1 e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7# 1-0 ");
    CHECK_THAT(notes_of(file + file.substr(12, 30)), ContainsSubstring("cut short"));
    CHECK_THAT(notes_of(file + file.substr(12, file.size() - 13) + '?'), ContainsSubstring("is damaged"));
}
