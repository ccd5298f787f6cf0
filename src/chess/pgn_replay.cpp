#include "chess/pgn_replay.hpp"

#include "chess/fen.hpp"
#include "chess/move_reader.hpp"
#include "chess/notation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace zugwarp::chess {
namespace {

using Kind = PgnToken::Kind;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::count(words, word) != 0;
}

/// Throws if it names a game that is not chess.
bool names_chess960(const std::string& variant)
{
    std::string name = lower_case(variant);
    std::erase_if(name, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
    if (is_among(name, {"chess960", "960", "frc", "dfrc", "fischerandom", "fischerrandom", "fischerrandomchess",
                        "wild/fr", "freestyle"}))
        return true;
    if (is_among(name, {"", "?", "chess", "standard", "normal", "classical", "orthodox", "fromposition"}))
        return false;
    throw InputError(fmt::format("the variant '{}' is not chess or Chess960", shortened(variant)));
}

void set_tag(PgnText& game, const std::string& name, std::string value)
{
    std::erase_if(game.tags, [&](const PgnTag& tag) { return lower_case(tag.name) == lower_case(name); });
    game.tags.push_back({name, std::move(value)});
}

void read_start(PgnText& game, MainLine& main_line, std::vector<LineNote>& remarks)
{
    const bool is_named_chess960 = names_chess960(game.tag("Variant"));
    if (const std::string fen = game.tag("FEN"); !trimmed(fen).empty()) {
        std::vector<std::string> dropped;
        main_line.start = parse_fen(fen, &dropped);
        if (!dropped.empty())
            remarks.push_back({game.line, dropped.front()});
        if (!dropped.empty() || std::ranges::count(fen, ' ') != 5)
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
    explicit Player(MainLine& main_line) : main_line_(main_line), branches_{{main_line.start, std::nullopt, 0}} {}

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

    void play(Branch& branch, PgnToken& token)
    {
        const Position position = branch.position;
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
    std::vector<Branch> branches_;
    std::vector<PgnToken> tokens_;
};

} // namespace

MainLine replay(PgnText& game, std::vector<LineNote>& remarks)
{
    MainLine main_line;
    std::uint64_t line = game.line;
    try {
        // Another variant's moves may be unreadable, but that is not the news.
        read_start(game, main_line, remarks);
        if (game.fault)
            return main_line;
        Player player(main_line);
        for (PgnToken& token : game.tokens) {
            line = token.line;
            player.take(std::move(token));
        }
        game.tokens = std::move(player).tokens();
    } catch (const InputError& error) {
        game.fault = {line, error.what()};
    }
    return main_line;
}

} // namespace zugwarp::chess
