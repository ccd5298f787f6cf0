// Prints the best move in the position that the argument gives, or in the start position.
#include <zugwarp/engine.hpp>

#include <iostream>

int main(int argc, char** argv)
{
    zugwarp::Listener listener;
    listener.on_best_move = [](const zugwarp::BestMove& best) { std::cout << best.move.value_or("none") << '\n'; };
    listener.on_message = [](const zugwarp::Message& message) { std::cerr << message.text << '\n'; };

    zugwarp::Engine engine(listener);
    engine.set_position(argc > 1 ? argv[1] : zugwarp::start_fen);
    zugwarp::Limits limits;
    limits.depth = 6;
    engine.search(limits);
    engine.finish();
}
