#include "protocol/uci/uci.hpp"

#include "chess/diagram.hpp"
#include "chess/fen.hpp"
#include "protocol/uci/go.hpp"
#include "protocol/uci/text.hpp"

#include <memory>
#include <stdexcept>
#include <utility>

namespace zugwarp::protocol {

Listener uci_listener(Output& output)
{
    const auto print = [&output](const auto& report) { output.send(uci_text(report)); };
    Listener listener;
    listener.on_best_move = print;
    listener.on_perft = print;
    listener.on_evaluation = print;
    listener.on_message = print;
    listener.on_log = [&output](const std::shared_ptr<std::ostream>& log) { output.keep_log(log); };

    // Some hosts log a warning for any line outside a search, so news of the device waits for the next one.
    const auto news = std::make_shared<std::vector<DeviceReport>>();
    listener.on_device = [news](const DeviceReport& device) {
        news->resize(device.place);
        news->push_back(device);
    };
    listener.on_progress = [news, print](const Progress& progress) {
        for (const DeviceReport& device : std::exchange(*news, {}))
            print(device);
        print(progress);
    };
    return listener;
}

Uci::Uci(Engine& engine, Output& output) : engine_(engine), output_(output), greeting_(uci_greeting(engine.options()))
{
}

bool Uci::obey(std::string_view line)
{
    if (line.size() > longest_line) {
        refuse_long_line(line);
        return true;
    }
    output_.heard(line);
    try {
        // The protocol asks that unknown words be skipped and the rest of the line be obeyed.
        for (Words words(line); !words.empty();)
            if (const std::string_view command = words.take(); dispatch(command, words))
                break;
    } catch (const std::invalid_argument& error) {
        complain(error.what());
    }
    return !has_quit_;
}

bool Uci::dispatch(std::string_view command, Words arguments)
{
    if (command == "uci")
        greet();
    else if (command == "isready")
        confirm_ready();
    else if (command == "setoption")
        set_option(arguments);
    else if (command == "ucinewgame")
        engine_.new_game();
    else if (command == "position")
        set_position(arguments);
    else if (command == "go")
        go(arguments);
    else if (command == "ponderhit")
        engine_.ponder_hit();
    else if (command == "stop")
        engine_.stop();
    else if (command == "d")
        show_position();
    else if (command == "eval")
        engine_.evaluate();
    else if (command == "quit")
        quit();
    else
        return command == "debug" || command == "register"; // Known, so their arguments are not taken for commands.
    return true;
}

void Uci::refuse_long_line(std::string_view line)
{
    complain("a line of more than 1 MiB is refused");
    if (Words(line).peek() == "position")
        engine_.forget_position();
}

void Uci::greet()
{
    output_.send(greeting_);
    engine_.prepare();
}

void Uci::confirm_ready()
{
    engine_.wait_until_ready();
    output_.send("readyok");
}

void Uci::set_option(Words arguments)
{
    if (arguments.take() != "name")
        throw std::invalid_argument("expected 'setoption name NAME value VALUE'");
    const std::string name = arguments.take_until("value");
    engine_.set_option(name, arguments.rest() == "<empty>" ? "" : arguments.rest());
}

void Uci::set_position(Words arguments)
{
    // With neither word the FEN is empty, and the engine refuses it rather than keep a position that was not meant.
    std::string_view kind = arguments.take();
    while (kind != "startpos" && kind != "fen" && !arguments.empty())
        kind = arguments.take();
    const std::string fen = arguments.take_until("moves");

    std::vector<std::string> moves;
    while (!arguments.empty())
        moves.emplace_back(arguments.take());
    engine_.set_position(kind == "startpos" ? start_fen : fen, moves);
}

void Uci::show_position()
{
    const std::optional<std::string> fen = engine_.fen();
    if (!fen)
        throw std::invalid_argument("there is no position to show");
    output_.send(chess::draw_board(chess::parse_fen(*fen)) + "\n\nFen: " + *fen);
}

void Uci::go(Words arguments)
{
    const GoCommand command = parse_go(arguments);
    for (const std::string& complaint : command.complaints)
        complain(complaint);
    if (command.perft_depth)
        engine_.perft(*command.perft_depth);
    else
        engine_.search(command.limits);
    last_go_was_perft_ = command.perft_depth.has_value();
}

void Uci::quit()
{
    // Scripts written for Stockfish send `go perft` and `quit` together, and still expect the count.
    if (last_go_was_perft_)
        engine_.stop_searches();
    else
        engine_.stop();
    has_quit_ = true;
}

void Uci::complain(std::string_view text)
{
    output_.send(uci_text(Message{Message::Severity::error, std::string(text)}));
}

} // namespace zugwarp::protocol
