#include "protocol/xboard/xboard.hpp"

#include "chess/fen.hpp"
#include "protocol/xboard/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>
#include <utility>

namespace zugwarp::protocol {
namespace {

using Mode = Player::Mode;

/// Commands that tell the engine nothing it has a use for.
constexpr std::array ignored_commands{"xboard", "accepted", "rejected", "random", "computer",
                                      "name",   "rating",   "ics",      "otim"};

/// More than any limit can reach, and small enough to count in milliseconds.
constexpr double largest_number = 1e12;

double take_number(Words& words, double lowest = 0)
{
    const std::optional<double> number = words.take_number();
    if (!number)
        throw std::invalid_argument("expected a number");
    if (*number < lowest)
        throw std::invalid_argument(fmt::format("expected at least {}", lowest));
    return std::min(*number, largest_number);
}

unsigned take_count(Words& words, unsigned lowest)
{
    constexpr double largest_count = 1e6;
    return static_cast<unsigned>(std::min(take_number(words, lowest), largest_count));
}

/// "5" or "0:30". The protocol keeps whatever follows for later versions.
Seconds parse_minutes(std::string_view text)
{
    text = text.substr(0, text.find_first_not_of("0123456789.:"));
    const std::size_t colon = text.find(':');
    Words minutes(text.substr(0, colon));
    Words seconds(colon == std::string_view::npos ? "0" : text.substr(colon + 1));
    return Seconds(60 * take_number(minutes) + take_number(seconds));
}

GameClock::Level parse_level(Words words)
{
    return {take_count(words, 0), parse_minutes(words.take()), Seconds(take_number(words))};
}

bool looks_like_move(std::string_view word)
{
    return word.size() >= 4 && chess::parse_square(word.substr(0, 2)) && chess::parse_square(word.substr(2, 2));
}

} // namespace

Xboard::Xboard(Output& output, const Start& start)
    : output_(output), engine_(listener(), start.program, start.ranks), player_(engine_, output, clock_)
{
    engine_.set_option("Device", start.device);
}

Listener Xboard::listener()
{
    Listener listener;
    listener.on_device = [this](const DeviceReport& device) { output_.send(xboard_text(device)); };
    listener.on_message = [this](const Message& message) { output_.send(xboard_text(message)); };
    listener.on_log = [this](const std::shared_ptr<std::ostream>& log) { output_.keep_log(log); };
    listener.on_progress = [this](const Progress& progress) {
        queue_.post([this, progress] { player_.on_progress(progress); });
    };
    listener.on_best_move = [this](const BestMove& best) {
        queue_.post([this, best] {
            player_.on_best_move(best);
            answer_pings();
        });
    };
    return listener;
}

bool Xboard::obey(std::string_view line)
{
    output_.heard(line);
    Words words(line);
    const std::string_view command = words.take();
    perform([&] {
        try {
            if (line.size() > longest_line)
                throw std::invalid_argument("line over 1 MiB");
            if (!command.empty())
                dispatch(command, words);
        } catch (const std::invalid_argument& error) {
            output_.send(fmt::format("Error ({}): {}", error.what(), harmless(command)));
        }
        answer_pings();
    });
    return !has_quit_;
}

void Xboard::finish()
{
    perform([this] {
        player_.set_pondering(false);
        engine_.finish();
    });
}

void Xboard::perform(std::function<void()> task)
{
    queue_.post(std::move(task));
    queue_.wait_until_idle();
}

void Xboard::dispatch(std::string_view command, Words arguments)
{
    if (std::ranges::count(ignored_commands, command) != 0 || dispatch_session(command, arguments) ||
        dispatch_game(command, arguments) || dispatch_clock(command, arguments) || dispatch_setting(command, arguments))
        return;
    if (!looks_like_move(command) && !player_.is_legal(command))
        throw std::invalid_argument("unknown command");
    player_.take_move(command);
}

bool Xboard::dispatch_session(std::string_view command, Words arguments)
{
    if (command == "protover")
        greet();
    else if (command == "ping")
        pings_.push_back(harmless(arguments.peek()));
    else if (command == "go")
        player_.go();
    else if (command == "?")
        move_now();
    else if (command == "playother")
        player_.set_mode(Mode::play);
    else if (command == "analyze")
        player_.set_mode(Mode::analyse);
    else if (command == "force" || command == "exit" || command == "result" || command == "quit")
        player_.set_mode(Mode::force);
    else if (command == ".")
        player_.give_status();
    else if (command == "hint")
        player_.give_hint();
    else
        return false;
    has_quit_ = command == "quit";
    return true;
}

bool Xboard::dispatch_game(std::string_view command, Words arguments)
{
    if (command == "new")
        new_game();
    else if (command == "variant")
        set_variant(arguments.peek());
    else if (command == "setboard")
        set_board(arguments.rest());
    else if (command == "usermove")
        player_.take_move(arguments.peek());
    else if (command == "undo" || command == "remove")
        player_.take_back(command == "undo" ? 1 : 2);
    else if (command == "include" || command == "exclude")
        player_.set_included(arguments.peek(), command == "include");
    else if (command == "draw")
        player_.consider_draw();
    else
        return false;
    return true;
}

bool Xboard::dispatch_clock(std::string_view command, Words arguments)
{
    if (command == "level")
        clock_.set_level(parse_level(arguments), player_.plies());
    else if (command == "st")
        clock_.set_move_time(Seconds(take_number(arguments)));
    else if (command == "sd")
        clock_.set_depth(take_count(arguments, 1));
    else if (command == "nps")
        clock_.set_node_rate(take_number(arguments));
    else if (command == "time")
        clock_.set_remaining(Seconds(take_number(arguments, -largest_number) / 100));
    else
        return false;
    return true;
}

bool Xboard::dispatch_setting(std::string_view command, Words arguments)
{
    if (command == "post" || command == "nopost")
        player_.set_posting(command == "post");
    else if (command == "hard" || command == "easy")
        player_.set_pondering(command == "hard");
    else if (command == "memory")
        set_memory(arguments.rest());
    else if (command == "cores")
        set_option("Threads", arguments.rest());
    else if (command == "egtpath")
        set_tablebases(arguments);
    else if (command == "option")
        set_named_option(arguments.rest());
    else
        return false;
    return true;
}

void Xboard::greet()
{
    // Not every host pings before it starts the clock, but all of them wait for the features to end.
    output_.send(xboard_features(engine_.options()));
    engine_.wait_until_ready();
    output_.send("feature done=1");
}

void Xboard::answer_pings()
{
    if (pings_.empty() || player_.is_thinking())
        return;
    engine_.wait_until_ready();
    for (const std::string& ping : std::exchange(pings_, {}))
        output_.send("pong " + ping);
}

void Xboard::move_now()
{
    if (!player_.is_thinking())
        return;
    // Waiting puts the move in the queue ahead of the next command.
    engine_.stop();
    engine_.finish();
}

void Xboard::new_game()
{
    const Mode mode = player_.mode() == Mode::analyse ? Mode::analyse : Mode::play;
    player_.set_mode(Mode::force);
    engine_.new_game();
    clock_.new_game();
    set_variant("normal");
    player_.set_mode(mode);
}

void Xboard::set_variant(std::string_view name)
{
    if (name != "normal" && name != "fischerandom")
        throw std::invalid_argument("expected normal or fischerandom");
    chess960_ = name == "fischerandom";
    set_board(start_fen);
}

void Xboard::set_board(std::string_view fen)
{
    using enum chess::CastlingLetters;

    std::vector<std::string> remarks;
    std::optional<Scoresheet> sheet;
    try {
        sheet.emplace(chess::parse_fen(fen, &remarks, chess960_ ? outermost_rook : standard_only), chess960_);
    } catch (const chess::InputError& error) {
        tell(Message::Severity::error, fmt::format("Illegal position: {}", error.what()));
    }
    for (const std::string& remark : remarks)
        tell(Message::Severity::remark, remark);
    player_.set_up(std::move(sheet));
}

/// The host means the computer's memory, and by default allows too little for a card's workers. So a card's limit is
/// only for its table.
void Xboard::set_memory(std::string_view mib)
{
    if (set_option("Host Memory", mib))
        set_option("Hash", mib);
}

void Xboard::set_tablebases(Words arguments)
{
    if (arguments.take() != "syzygy")
        throw std::invalid_argument("expected syzygy");
    // xboard names a folder before every game, even where nobody has made one, so a refusal is worth no dialog.
    set_option("SyzygyPath", arguments.rest(), Message::Severity::remark);
}

void Xboard::set_named_option(std::string_view assignment)
{
    const std::size_t equals = std::min(assignment.find('='), assignment.size());
    std::string name(Words(assignment.substr(0, equals)).rest());
    std::string_view value = Words(assignment.substr(std::min(equals + 1, assignment.size()))).rest();
    for (const Option& option : engine_.options()) {
        if (xboard_name(option) == name)
            name = option.name;
        if (option.name == name && option.type == Option::Type::check && (value == "0" || value == "1"))
            value = value == "1" ? "true" : "false";
    }
    set_option(name, value);
}

bool Xboard::set_option(std::string_view name, std::string_view value, Message::Severity of_refusal)
{
    try {
        engine_.set_option(name, value);
        player_.refresh();
        return true;
    } catch (const std::invalid_argument& error) {
        // The value came from a person, whom an `Error` line would never reach.
        tell(of_refusal, error.what());
        return false;
    }
}

void Xboard::tell(Message::Severity severity, const std::string& text)
{
    output_.send(xboard_text(Message{severity, text}));
}

} // namespace zugwarp::protocol
