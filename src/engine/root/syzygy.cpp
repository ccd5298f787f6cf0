// Fathom does the probing.
#include "engine/root/syzygy.hpp"

#ifdef ZUGWARP_FATHOM
#include <tbprobe.h>

#include <algorithm>
#include <bit>
#include <fstream>
#include <memory>
#include <mutex>
#include <span>
#include <sstream>
#endif

namespace zugwarp::engine {

#ifdef ZUGWARP_FATHOM

namespace {

using namespace chess;

/// Fathom would print its complaints among the protocol's lines, some of them only in the middle of a game.
void check_table(const std::filesystem::path& path, std::string_view signature)
{
    std::string start(signature.size(), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    if (start != signature)
        throw std::runtime_error(path.string() + ": cannot be read as a Syzygy table");
    // A table is padded to whole cache lines, and a checksum follows.
    if (std::filesystem::file_size(path) % 64 != 16)
        throw std::runtime_error(path.string() + ": wrong length for a Syzygy table");
}

void check_folders(const std::string& folders)
{
    bool has_table = false;
    std::istringstream list(folders);
    for (std::string folder; std::getline(list, folder, ':');) {
        if (!std::filesystem::is_directory(folder))
            throw std::runtime_error(folder + ": no such folder");
        for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder)) {
            if (path.extension() == ".rtbw") {
                check_table(path, "\x71\xe8\x23\x5d");
                has_table = true;
            } else if (path.extension() == ".rtbz") {
                check_table(path, "\xd7\x66\x0c\xa5");
            }
        }
    }
    if (!has_table)
        throw std::runtime_error(folders + ": there is no Syzygy table (*.rtbw)");
}

struct Bitboards {
    explicit Bitboards(const Position& position)
    {
        for (Square square = 0; square < 64; ++square) {
            const auto [type, colour] = position.piece_at(square);
            by_type[static_cast<int>(type)] |= bit(square);
            if (type != PieceType::none)
                (colour == Colour::white ? white : black) |= bit(square);
        }
    }

    [[nodiscard]] std::uint64_t of(PieceType type) const { return by_type[static_cast<int>(type)]; }

    std::uint64_t white = 0;
    std::uint64_t black = 0;
    std::array<std::uint64_t, 7> by_type{};
};

/// Since the last capture or pawn move.
bool has_repeated(const Game& game)
{
    std::vector positions(game.reversible_history().begin(), game.reversible_history().end());
    positions.push_back(game.position());
    for (auto later = positions.begin(); later != positions.end(); ++later)
        if (std::any_of(positions.begin(), later, [&](const Position& earlier) { return earlier.repeats(*later); }))
            return true;
    return false;
}

Move decode(TbMove move)
{
    using enum PieceType;
    constexpr std::array promotions{none, queen, rook, bishop, knight};
    return {TB_MOVE_FROM(move), TB_MOVE_TO(move), promotions.at(TB_MOVE_PROMOTES(move))};
}

/// Fathom's state is global, so any number of `Tablebases`, on any threads, take turns with it.
struct Fathom {
    static Fathom& instance()
    {
        static Fathom fathom;
        return fathom;
    }

    void open(const std::string& wanted)
    {
        folders = wanted;
        tb_init(folders.c_str());
    }

    std::mutex mutex;
    std::string folders;
};

} // namespace

Tablebases::Tablebases(const std::filesystem::path& folders) : folders_(folders.string())
{
    check_folders(folders_);
    const std::scoped_lock lock(Fathom::instance().mutex);
    Fathom::instance().open(folders_);
}

std::vector<RankedMove> Tablebases::rank_moves(const Game& game) const
{
    const std::scoped_lock lock(Fathom::instance().mutex);
    if (Fathom::instance().folders != folders_)
        Fathom::instance().open(folders_);

    const Position& position = game.position();
    const Bitboards men(position);
    if (position.castling_rooks() != 0 || static_cast<unsigned>(std::popcount(men.white | men.black)) > TB_LARGEST)
        return {};

    const auto root = std::make_unique<TbRootMoves>();
    const auto probe = [&](auto* function, auto... rules) {
        using enum PieceType;
        return function(men.white, men.black, men.of(king), men.of(queen), men.of(rook), men.of(bishop), men.of(knight),
                        men.of(pawn), std::min(position.halfmove_clock(), 100), 0, position.en_passant().value_or(0),
                        position.side_to_move() == Colour::white, rules..., root.get()) != 0;
    };
    constexpr bool fifty_move_rule = true;
    if (!probe(tb_probe_root_dtz, has_repeated(game), fifty_move_rule) && !probe(tb_probe_root_wdl, fifty_move_rule))
        return {};

    std::vector<RankedMove> ranked;
    for (const TbRootMove& found : std::span(root->moves, root->size))
        ranked.push_back({decode(found.move), found.tbRank});
    return ranked;
}

#else

Tablebases::Tablebases(const std::filesystem::path& /*folders*/)
{
    throw std::runtime_error("this program was built without Fathom (libfathom-dev), so it cannot use tablebases");
}

std::vector<RankedMove> Tablebases::rank_moves(const chess::Game& /*game*/) const
{
    return {};
}

#endif

} // namespace zugwarp::engine
