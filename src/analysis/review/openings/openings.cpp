#include "analysis/review/openings/openings.hpp"

#include "io/numbers.hpp"

#include <deque>
#include <unordered_map>

namespace zugwarp::analysis {
namespace {

constexpr std::string_view table =
#include "analysis/review/openings/table.inc"
    ;

struct BoardHash {
    std::size_t operator()(const chess::Position& position) const
    {
        std::size_t hash = 0;
        for (chess::Square square = 0; square < 64; ++square)
            hash = hash * 31 + static_cast<std::size_t>(position.piece_at(square).type);
        return hash;
    }
};

struct Repeats {
    bool operator()(const chess::Position& one, const chess::Position& other) const { return one.repeats(other); }
};

std::string_view take_field(std::string_view& text, char end)
{
    const std::string_view field = text.substr(0, text.find(end));
    text.remove_prefix(field.size() + 1);
    return field;
}

struct Book {
    std::deque<Opening> openings;
    std::unordered_map<chess::Position, const Opening*, BoardHash, Repeats> positions{{chess::Position(), nullptr}};

    Book()
    {
        std::vector<chess::Position> line(1);
        std::string name;
        for (std::string_view rest = table; !rest.empty();) {
            const std::string_view code = take_field(rest, ' ');
            line.resize(1 + *io::parse_number<std::size_t>(take_field(rest, ' ')));
            for (std::string_view moves = take_field(rest, ' '); !moves.empty(); moves.remove_prefix(4)) {
                const chess::Move move{*chess::parse_square(moves.substr(0, 2)),
                                       *chess::parse_square(moves.substr(2, 2))};
                line.push_back(line.back().after(move));
                positions.emplace(line.back(), nullptr);
            }
            name.resize(*io::parse_number<std::size_t>(take_field(rest, ' ')));
            name += take_field(rest, '\n');
            positions[line.back()] = &openings.emplace_back(Opening{std::string(code), name});
        }
    }
};

} // namespace

std::optional<const Opening*> find_in_book(const chess::Position& position)
{
    static const Book book;
    const auto found = book.positions.find(position);
    return found == book.positions.end() ? std::nullopt : std::optional(found->second);
}

} // namespace zugwarp::analysis
