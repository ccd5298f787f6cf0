// Cuts PGN into games, and a game into tags and tokens. `pgn_replay.hpp` then makes sense of the moves.
#pragma once

#include "io/line_reader.hpp"

#include <optional>
#include <vector>

namespace zugwarp::formats {

struct PgnTag {
    static constexpr std::size_t most_bytes = 4096; ///< Of name and value. Some formats repeat a tag for every move.

    std::string name;
    std::string escaped_value; ///< Fit to stand between quotes.
};

/// What the text says of a move's place in the game.
struct MoveNumber {
    int number = 0;         ///< 0 if there is none.
    bool is_blacks = false; ///< It has more than one dot. Black's move may have only one, too.
};

struct PgnToken {
    enum class Kind { move, glyph, comment, open, close };

    Kind kind = Kind::move;
    std::string text; ///< A move; a glyph as in "$4"; or a comment without its braces, which may have several lines.
    std::uint64_t line = 0;
    int ply = 0; ///< Of a move that has been replayed: 0 for White's first, 1 for Black's first.
    MoveNumber number{};

    /// By how much it changes the depth of variations.
    [[nodiscard]] int nesting() const { return kind == Kind::open ? 1 : kind == Kind::close ? -1 : 0; }
};

struct PgnText {
    static constexpr std::size_t most_bytes = 4 << 20;
    static constexpr std::size_t most_tags = 1000;
    static constexpr std::size_t most_tokens = 250'000;
    static constexpr std::size_t deepest_variation = 100;

    std::uint64_t line = 0;
    bool is_game = false; ///< Otherwise this is text between games, such as a title.
    std::vector<PgnTag> tags;
    std::vector<PgnToken> tokens;             ///< The brackets are balanced, unless there is a fault.
    std::string result;                       ///< "1-0", "0-1", "1/2-1/2" or "*".
    bool ends_with_result = false;            ///< Otherwise the result is from the tag, or "*".
    bool ends_with_number = false;            ///< No move follows the last number.
    std::optional<std::size_t> opening_plies; ///< Where the opening ends, if the file tells.
    std::optional<io::LineNote> fault;

    /// The value without escapes, of the last tag with this name in any case; empty if there is none.
    [[nodiscard]] std::string tag(std::string_view name) const;
};

/// Whether the line starts with a tag, a comment or moves.
bool looks_like_pgn(std::string_view line);

class PgnReader {
public:
    explicit PgnReader(io::LineReader& lines) : lines_(lines) {}

    /// Nothing at the end of the file, or at a line that holds a position, which is left to be read.
    /// A fault costs only the game that it is in.
    std::optional<PgnText> next();

private:
    bool next_line();
    bool find_token();
    bool find_start();
    [[nodiscard]] bool is_at_tag() const;
    [[nodiscard]] bool is_at_position() const;
    [[nodiscard]] bool is_at_first_move() const;
    bool read_tag();
    void read_token();
    void read_comment();
    bool read_to_brace(std::string& text);
    std::size_t count_nested_braces(std::string_view comment);
    void read_word();
    void finish();

    void add(PgnToken::Kind kind, std::string text = {});
    bool make_room(std::size_t bytes);
    bool refuse_cut_line();
    void fail(std::string reason, std::uint64_t line = 0);

    io::LineReader& lines_;
    std::string_view rest_; ///< Of the current line.
    bool follows_blank_line_ = false;
    const char* line_start_ = nullptr; ///< Where its first token is.

    PgnText game_;
    bool has_movetext_ = false;
    bool has_move_ = false;
    bool has_ended_tags_ = false; ///< A comment has followed them.
    MoveNumber number_;           ///< For the next move.
    std::size_t bytes_ = 0;
    std::size_t depth_ = 0;
    std::uint64_t variation_line_ = 0; ///< Where the outermost open variation began.
};

} // namespace zugwarp::formats
