#include "formats/record.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace zugwarp::formats {

std::size_t Record::weight() const
{
    constexpr std::size_t bytes_per_position = 512;

    std::size_t bytes = 0;
    if (const PgnText* text = game()) {
        for (const PgnTag& tag : text->tags)
            bytes += sizeof tag + tag.name.size() + tag.escaped_value.size();
        for (const PgnToken& token : text->tokens)
            bytes += sizeof token + token.text.size();
    } else if (const Epd* position = epd()) {
        for (const EpdOperation& operation : position->operations)
            bytes += sizeof operation + operation.code.size() + operation.operands.size();
    }
    return std::max<std::size_t>(positions(), 1) + bytes / bytes_per_position;
}

std::string Record::describe(const io::LineNote& note) const
{
    if (is_failure)
        return note.text;
    return note.line == 0 ? fmt::format("{}: {}", file, note.text)
                          : fmt::format("{}, line {}: {}", file, note.line, note.text);
}

chess::Position Record::opening() const
{
    const std::size_t all = main_line.moves.size();
    const std::size_t plies = game() ? std::min(game()->opening_plies.value_or(all), all) : 0;
    chess::Position position;
    visit_positions(plies, plies + 1, [&](std::size_t, const chess::Game& reached) { position = reached.position(); });
    return position;
}

} // namespace zugwarp::formats
