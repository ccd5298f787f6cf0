// The decoder on the host and on the device, and what becomes of damaged files. The Python tests compare with
// python-chess.
#include "device/checks/inspect.hpp"
#include "device/searching.hpp"
#include "support/catch.hpp"
#include "syzygy/built_in.hpp"
#include "syzygy/material.hpp"
#include "syzygy/prober.hpp"

using namespace zugwarp;
using namespace zugwarp::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

std::string built_in_file(std::string_view name)
{
    const auto files = syzygy::built_in_files();
    const syzygy::Bytes bytes = std::ranges::find(files, name, &syzygy::PackedFile::name)->bytes;
    return {bytes.begin(), bytes.end()};
}

struct TableFolder : ScratchFile {
    TableFolder() { std::filesystem::create_directory(path); }

    void add(const std::string& name, const std::string& bytes) const
    {
        std::ofstream(path / name, std::ios::binary) << bytes;
    }
};

std::vector<chess::Position> random_play(const char* fen, std::mt19937& random, std::vector<chess::Move>& line)
{
    std::vector positions{chess::parse_fen(fen)};
    for (line.clear(); line.size() < 60 && positions.back().has_legal_move();) {
        const std::vector<chess::Move> moves = positions.back().legal_moves();
        line.push_back(moves[random() % moves.size()]);
        positions.push_back(positions.back().after(line.back()));
    }
    return positions;
}

} // namespace

TEST_CASE("The built-in tables know the textbook results and the longest wins", "[syzygy]")
{
    const auto [fen, wdl, dtz] = GENERATE(table<const char*, int, int>({
        {"8/8/8/8/8/8/4N3/3KN2k w", 0, 0},
        {"4k3/8/4K3/4P3/8/8/8/8 b", -2, -4},
        {"4k3/8/4P3/4K3/8/8/8/8 w", 0, 0},
        {"8/8/8/8/8/7B/8/Nk5K w", 2, 65},
        {"7k/8/6K1/8/8/8/8/R7 w", 2, 1},
        {"R6k/8/6K1/8/8/8/8/8 b", -2, -1},
    }));
    CAPTURE(fen);
    const syzygy::Tablebases& tablebases = *syzygy::Tablebases::built_in();
    CHECK(syzygy::probe_wdl(tablebases, chess::parse_fen(fen)) == wdl);
    CHECK(std::abs(syzygy::probe_dtz(tablebases, chess::parse_fen(fen)).value() - dtz) <= 1);
}

TEST_CASE("A position with a castling right or five men is not in the built-in tables", "[syzygy]")
{
    for (const char* fen : {"4k3/8/8/8/8/8/8/R3K3 w Q", "4k3/8/8/8/8/8/PPP5/4K3 w"})
        CHECK_FALSE(syzygy::probe_wdl(*syzygy::Tablebases::built_in(), chess::parse_fen(fen)));
}

TEST_CASE("A table's name gives its men, and other names are no tables", "[syzygy]")
{
    CHECK(syzygy::parse_material("KRPvKR") ==
          material_of(syzygy::ending_of(chess::parse_fen("1k5r/8/8/8/8/8/P7/RK6 w"))));
    for (const char* name : {"", "KvK", "._KQvK", "KQvK (1)", "KQK", "KKvK", "KQvKvK", "K.vK", "KPPPvKPPP"})
        CHECK_FALSE(syzygy::parse_material(name));
}

TEST_CASE("The built-in tables pass the checks that a user's get", "[syzygy]")
{
    const TableFolder folder;
    for (const syzygy::PackedFile& file : syzygy::built_in_files())
        folder.add(std::string(file.name), {file.bytes.begin(), file.bytes.end()});
    const syzygy::Tablebases tablebases(folder.path);
    for (const syzygy::Table* table : tablebases.choose(7, UINT64_MAX))
        CHECK(tablebases.with_table(syzygy::Kind::dtz, table->material(), &syzygy::Table::check_whole));
    CHECK(tablebases.files() == 70);
    CHECK(tablebases.take_complaints().empty());
}

TEST_CASE("Distances may go through a map of 16-bit numbers", "[syzygy]")
{
    constexpr std::size_t flags_offset = 10;
    constexpr int added_moves = 300;
    const std::string plain = built_in_file("KBNvK.rtbz");
    const syzygy::Bytes bytes(reinterpret_cast<const std::uint8_t*>(plain.data()), plain.size());
    const shared::Part part =
        syzygy::read_header(bytes, syzygy::Kind::dtz, *syzygy::parse_material("KBNvK")).parts.at(0);

    // Four maps of 63 values and their count are whole cache lines, so the blocks stay aligned.
    std::string map{63, 0};
    for (int value = added_moves; value < added_moves + 63; ++value)
        map += {static_cast<char>(value % 256), static_cast<char>(value / 256)};
    std::string wide = std::string(plain).insert(part.sparse_index, map + map + map + map);
    wide[flags_offset] |= syzygy::is_mapped | syzygy::has_wide_map;
    const TableFolder folder;
    folder.add("KBNvK.rtbz", wide);

    const chess::Position position = chess::parse_fen("8/8/8/4k3/8/8/8/KBN5 w");
    CHECK(syzygy::probe_dtz(syzygy::Tablebases(folder.path), position) ==
          syzygy::probe_dtz(*syzygy::Tablebases::built_in(), position).value() + 2 * added_moves);
}

TEST_CASE("A device gets the tables of fewest men first, and the built-in ones for the rest", "[syzygy]")
{
    const TableFolder folder;
    for (const char* name : {"KQvK.rtbw", "KRvKR.rtbw", "KQQvK.rtbw"})
        folder.add(name, built_in_file(name));
    const syzygy::Tablebases tablebases(folder.path);
    const auto chosen = tablebases.choose(7, built_in_file("KQvK.rtbw").size() + built_in_file("KRvKR.rtbw").size());
    std::string own;
    for (const syzygy::Table* table : chosen)
        own += table->is_built_in() ? "" : std::filesystem::path(table->name()).stem().string() + ' ';
    CHECK(own == "KQvK KRvKR ");
    CHECK(chosen.size() == 35);
    CHECK(tablebases.choose(3, 0).size() == 5);
}

TEST_CASE("A table that is cut short or has a hole is named, and no answer comes from it", "[syzygy]")
{
    const std::string name = GENERATE("KRvKN.rtbw", "KRvKN.rtbz", "KRvKP.rtbw");
    const std::string whole = built_in_file(name);
    const auto with_zeros = [&](std::size_t first, std::size_t count) {
        return std::string(whole).replace(first, count, count, '\0');
    };
    const unsigned material = syzygy::parse_material(name.substr(0, 5)).value();
    for (const std::string& bytes :
         {std::string(), whole.substr(0, 80), whole.substr(0, whole.size() - 64), whole + whole.substr(0, 64),
          with_zeros(4096, whole.size() - 4096), with_zeros(0, 4096), with_zeros(whole.size() / 8192 * 4096, 4096),
          built_in_file("KRvKB" + name.substr(5))}) {
        const TableFolder folder;
        folder.add(name, bytes);
        const syzygy::Tablebases tablebases(folder.path);
        tablebases.with_table(name.ends_with('w') ? syzygy::Kind::wdl : syzygy::Kind::dtz, material,
                              [](const syzygy::Table& table) {
                                  table.check_whole();
                                  CHECK(table.is_built_in());
                              });
        CHECK_THAT(tablebases.take_complaints().at(0), ContainsSubstring(name + " is left out"));
    }
}

TEST_CASE("No damage makes a lookup leave its file or give an impossible result", "[syzygy]")
{
    std::mt19937 random(1);
    std::vector<chess::Move> line;
    const std::vector positions = random_play("8/8/3k4/8/8/8/3PK3/8 w", random, line);
    std::size_t noticed = 0;
    for (unsigned round = 0; round < 400; ++round) {
        const std::string name = round % 2 == 0 ? "KPvK.rtbw" : "KPvK.rtbz";
        std::string bytes = built_in_file(name);
        const std::size_t reach = round % 4 < 2 ? 128 : bytes.size();
        for (unsigned flips = 1 + random() % 3; flips > 0; --flips)
            bytes[random() % reach] = static_cast<char>(random());
        const TableFolder folder;
        folder.add(name, bytes);
        const syzygy::Tablebases tablebases(folder.path);
        for (const chess::Position& position : std::span(positions).first(12)) {
            REQUIRE(std::abs(syzygy::probe_wdl(tablebases, position).value()) <= shared::WDL_WIN);
            REQUIRE(syzygy::probe_dtz(tablebases, position).has_value());
        }
        noticed += tablebases.take_complaints().size();
    }
    CHECK(noticed > 100);
}

TEST_CASE("The device reads the tables as the host does", "[syzygy]")
{
    const device::Kernels& kernels = fresh_searcher().kernels();
    std::mt19937 random(2);
    std::vector<chess::Move> line;
    std::set<int> seen;
    for (const char* fen : {"8/2k4p/8/8/8/8/1P2K3/8 w", "8/2k5/8/3r4/8/8/1Q2K3/8 b", "8/2k5/8/8/8/8/1NN1K3/8 w",
                            "8/2k2pp1/8/8/8/8/4K3/8 b", "1r6/P1k5/8/8/8/8/4K3/8 w", "8/2k5/3n4/8/3R4/3B4/4K3/8 w"}) {
        const std::vector positions = random_play(fen, random, line);
        const std::vector infos = device::inspect(kernels, positions.front(), line);
        for (std::size_t ply = 0; ply < positions.size(); ++ply) {
            CAPTURE(chess::to_fen(positions[ply]));
            const std::optional<int> wdl = syzygy::probe_wdl(*syzygy::Tablebases::built_in(), positions[ply]);
            CHECK(infos[ply].wdl == (wdl && !positions[ply].en_passant() ? *wdl : shared::WDL_UNKNOWN));
            seen.insert(infos[ply].wdl);
        }
    }
    CHECK(seen == std::set<int>{shared::WDL_UNKNOWN, shared::WDL_LOSS, shared::WDL_DRAW, shared::WDL_WIN});
}
