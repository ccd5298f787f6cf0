#include "formats/pgn/replay.hpp"

#include "chess/fen.hpp"
#include "chess/notation.hpp"
#include "formats/languages.hpp"
#include "formats/move_reader.hpp"
#include "io/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace zugwarp::formats {
namespace {

using namespace chess;
using namespace io;
using Kind = PgnToken::Kind;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::count(words, word) != 0;
}

/// Throws if it names a game that is not chess.
bool names_chess960(const std::string& variant, bool has_fen)
{
    std::string name = lower_case(variant);
    std::erase_if(name, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
    if (is_among(name, {"chess960", "960", "frc", "dfrc", "fischerandom", "fischerrandom", "fischerrandomchess",
                        "wild/fr", "freestyle", "freestylechess", "fischerrandom960"}))
        return true;
    if (is_among(name, {"", "?", "chess", "standard", "normal", "classical", "orthodox", "fromposition", "blitz",
                        "bullet", "lightning", "rapid", "untimed"}))
        return false;
    if (is_among(name, {"odds", "oddschess", "handicap", "setup", "thematic", "chess324", "shuffle", "nocastle"})) {
        if (has_fen)
            return false;
        throw InputError(fmt::format("the variant '{}' needs a FEN tag", shortened(variant)));
    }
    throw InputError(fmt::format("the variant '{}' is not chess or Chess960", shortened(variant)));
}

void set_tag(PgnText& game, const std::string& name, std::string value)
{
    std::erase_if(game.tags, [&](const PgnTag& tag) { return lower_case(tag.name) == lower_case(name); });
    game.tags.push_back({name, std::move(value)});
}

void read_start(PgnText& game, MainLine& main_line, std::vector<LineNote>& remarks)
{
    const std::string tag = game.tag("FEN");
    std::string fen;
    for (std::string_view rest = tag; !(rest = trimmed(rest)).empty();)
        fen.append(fen.empty() ? "" : " ") += plain_notation(take_word(rest));
    const bool is_named_chess960 = names_chess960(game.tag("Variant"), !fen.empty());
    if (!fen.empty()) {
        std::vector<std::string> dropped;
        main_line.start = parse_fen(fen, &dropped);
        if (!dropped.empty())
            remarks.push_back({game.line, dropped.front()});
        if (!dropped.empty() || fen != tag || std::ranges::count(fen, ' ') != 5)
            set_tag(game, "FEN", to_fen(main_line.start));
        if (game.tag("SetUp") != "1")
            set_tag(game, "SetUp", "1");
    }
    main_line.is_chess960 = is_named_chess960 || has_chess960_castling(main_line.start);
    if (main_line.is_chess960 && !is_named_chess960)
        set_tag(game, "Variant", "Chess960");
}

/// Follows the tokens one by one, and keeps those that are worth writing.
class Player {
public:
    Player(MainLine& main_line, std::vector<LineNote>& remarks)
        : main_line_(main_line), remarks_(remarks), branches_{{main_line.start, std::nullopt, 0}}
    {
        if (main_line.start == Position())
            renumbering_ = 0;
    }

    [[nodiscard]] const Position& position() const { return branches_.back().position; }

    void take(PgnToken token)
    {
        Branch& branch = branches_.back();
        if (token.kind == Kind::move) {
            play(branch, token);
        } else if (token.kind == Kind::glyph && !branch.before_last_move) {
            token.kind = Kind::comment;
        } else if (token.kind == Kind::open) {
            if (!branch.before_last_move)
                throw InputError("a variation comes before any move");
            branches_.push_back({*branch.before_last_move, std::nullopt, tokens_.size()});
        } else if (token.kind == Kind::close) {
            const Branch closed = branch;
            branches_.pop_back();
            if (!closed.before_last_move) {
                tokens_.erase(tokens_.begin() + static_cast<std::ptrdiff_t>(closed.first_token));
                return;
            }
        }
        tokens_.push_back(std::move(token));
    }

    std::vector<PgnToken> tokens() && { return std::move(tokens_); }

private:
    /// The main line, or a variation that is open.
    struct Branch {
        Position position;
        std::optional<Position> before_last_move;
        std::size_t first_token = 0;
    };

    /// A move that is lost or doubled may leave a legal game, but not one that fits its numbers.
    void check_number(const Position& position, const PgnToken& token)
    {
        const auto [number, is_blacks] = token.number;
        if (number == 0)
            return;
        if (!renumbering_) {
            renumbering_ = number - position.fullmove_number();
            if (number != 1 && *renumbering_ != 0)
                remarks_.push_back({token.line, fmt::format("the moves are numbered from {}, but the FEN has {}",
                                                            number, position.fullmove_number())});
        }
        const bool is_whites_turn = position.side_to_move() == Colour::white;
        const std::int64_t due = position.fullmove_number() + *renumbering_;
        if ((number == due || position.fullmove_number() == largest_counter) && !(is_blacks && is_whites_turn))
            return;
        const std::string text = fmt::format("{}{} {} comes where {}'s move {} is due", number, is_blacks ? "..." : ".",
                                             shortened(token.text), is_whites_turn ? "White" : "Black", due);
        if (branches_.size() == 1)
            throw InputError(text + ": a move is missing or doubled, or two games have run together");
        if (!std::exchange(has_misnumbered_variation_, true))
            remarks_.push_back({token.line, "in a variation, " + text});
    }

    void play(Branch& branch, PgnToken& token)
    {
        const Position position = branch.position;
        check_number(position, token);
        std::optional<Move> move;
        if (!is_among(token.text, {"--", "Z0", "0000", "@@@@", "null"}))
            move = read_move(position, token.text);
        else if (position.in_check())
            throw InputError("a null move leaves the king in check in " + to_fen(position));
        token.text = move ? to_san(*move, position) : "--";
        token.ply = ply_of(position);
        branch.position = move ? position.after(*move) : position.after_pass();
        branch.before_last_move = position;

        if (branches_.size() > 1)
            return;
        if (main_line_.moves.size() == MainLine::most_plies)
            throw InputError(fmt::format("the game has more than {} plies", MainLine::most_plies));
        main_line_.moves.push_back(move);
    }

    MainLine& main_line_;
    std::vector<LineNote>& remarks_;
    std::vector<Branch> branches_;
    std::vector<PgnToken> tokens_;
    std::optional<std::int64_t> renumbering_; ///< The text's numbers less the FEN's, which often has a plain 1.
    bool has_misnumbered_variation_ = false;
};

/// How many of the moves can be played, if they stand in place of the game's own.
std::size_t count_playable(const PgnText& game, const Position& start, std::span<const std::string> moves)
{
    MainLine line{start, {}};
    std::vector<LineNote> unwanted;
    Player player(line, unwanted);
    std::size_t played = 0;
    try {
        for (const PgnToken& token : game.tokens) {
            const bool is_move = token.kind == Kind::move;
            player.take({token.kind, is_move ? moves[played] : "", token.line, 0, token.number});
            played += is_move ? 1 : 0;
        }
    } catch (const InputError&) {
        return played;
    }
    return played;
}

bool is_foreign(const PgnToken& token)
{
    return token.kind == Kind::move && has_foreign_letter(token.text);
}

/// Returns what to say of the language.
std::string translate(PgnText& game, const Position& start)
{
    std::vector<std::string> moves;
    for (const PgnToken& token : game.tokens)
        if (token.kind == Kind::move)
            moves.push_back(token.text);
    Translation english = in_english(
        std::move(moves), [&](std::span<const std::string> texts) { return count_playable(game, start, texts); });
    for (auto move = english.moves.begin(); PgnToken & token : game.tokens)
        if (token.kind == Kind::move)
            token.text = std::move(*move++);
    return english.remark;
}

/// "0-0" is also the result of a game that both sides forfeited. Returns the last move if it may be that.
const PgnToken* find_double_forfeit(const PgnText& game)
{
    const auto last = std::find_if(game.tokens.rbegin(), game.tokens.rend(),
                                   [](const PgnToken& token) { return token.kind != Kind::comment; });
    const bool may_be = !game.ends_with_result && game.result == "*" && last != game.tokens.rend() &&
                        last->text == "0-0" && last->number.number == 0;
    return may_be ? &*last : nullptr;
}

/// It is castling only if that is legal, the tag does not object, and the game would not have given it a number.
bool is_double_forfeit(const PgnText& game, const Position& position)
{
    const bool is_numbered =
        std::ranges::any_of(game.tokens, [](const PgnToken& token) { return token.number.number > 1; });
    return plain_notation(game.tag("Result")) == "0-0" || !find_move(position, "O-O") ||
           (is_numbered && position.side_to_move() == Colour::white);
}

/// Without numbers and results, only line ends part games. Returns the last line or paragraph of this one if that
/// is as good a game by itself.
std::optional<std::uint64_t> find_second_game(const PgnText& game)
{
    for (const std::uint64_t gap : {1, 2}) {
        auto first = game.tokens.end();
        const auto is_bare_move = [](const PgnToken& token) {
            return token.kind == Kind::move && token.number.number == 0;
        };
        do {
            if (first == game.tokens.begin() || !is_bare_move(*--first) || first == game.tokens.begin())
                return std::nullopt;
        } while (first->line < std::prev(first)->line + gap);

        Position position;
        const auto plays = [&](const PgnToken& token) {
            const std::optional<Move> move = find_move(position, token.text);
            position = move ? position.after(*move) : position;
            return move.has_value();
        };
        if (first->ply > 0 && game.tokens.end() - first > 1 && std::all_of(first, game.tokens.end(), plays))
            return first->line;
    }
    return std::nullopt;
}

void check_end(PgnText& game, std::uint64_t line, std::vector<LineNote>& remarks)
{
    if (game.ends_with_number)
        remarks.push_back({line, "the game breaks off at a move number"});
    else if (game.ends_with_result)
        return;
    else if (const std::optional<std::uint64_t> second = find_second_game(game))
        game.fault = {*second, "this line may go on with the game or start another: number the moves, or end each "
                               "game with a result such as *"};
    else if (!game.tags.empty())
        remarks.push_back({line, "the game ends without a result, and may be cut short"});
}

} // namespace

MainLine replay(PgnText& game, std::vector<LineNote>& remarks)
{
    MainLine main_line;
    std::uint64_t line = game.line;
    std::string language;
    try {
        // Another variant's moves may be unreadable, but that is not the news.
        read_start(game, main_line, remarks);
        if (game.fault)
            return main_line;
        if (const auto foreign = std::ranges::find_if(game.tokens, is_foreign); foreign != game.tokens.end()) {
            line = foreign->line;
            language = translate(game, main_line.start);
            remarks.push_back({line, language});
        }
        const PgnToken* const forfeit = find_double_forfeit(game);
        Player player(main_line, remarks);
        for (PgnToken& token : game.tokens) {
            line = token.line;
            if (&token == forfeit && is_double_forfeit(game, player.position()))
                game.ends_with_result = true;
            else
                player.take(std::move(token));
        }
        game.tokens = std::move(player).tokens();
        check_end(game, line, remarks);
    } catch (const InputError& error) {
        game.fault = {line, language.empty() ? error.what() : fmt::format("{}: {}", language, error.what())};
    }
    return main_line;
}

} // namespace zugwarp::formats
