// The values of the options, and the one table that names them.
#pragma once

#include "device/runtime/method.hpp"
#include "syzygy/tablebases.hpp"
#include "zugwarp/options.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace zugwarp::nnue {
struct Network;
} // namespace zugwarp::nnue

namespace zugwarp::engine {

class Book;
class LogFile;

/// The value of an option that names a file, with what was made of it.
template <typename Content>
struct Loaded {
    std::string path;
    std::shared_ptr<Content> content; ///< Null while the path is empty.
};

/// Each member starts at its option's default. The table in settings.cpp says what they mean.
struct Settings {
    std::string device = "auto";
    device::Method method = device::Method::alpha_beta;
    unsigned workers = 0;
    unsigned hash_mib = 0;
    unsigned memory_mib = 0;
    unsigned host_memory_mib = 0;
    unsigned threads = 1;
    unsigned move_overhead_ms = 10;
    unsigned load_percent = 100;
    unsigned lines = 1;
    bool shows_chances = false;
    unsigned skill = 20;
    bool limits_strength = false;
    unsigned elo = 1500;
    std::string hash_file;
    bool ponder = false;
    bool chess960 = false;
    Loaded<nnue::Network> network;
    bool own_book = false;
    Loaded<Book> book;
    Loaded<syzygy::Tablebases> tablebases;
    unsigned tablebase_men = shared::MAX_ENDING_MEN;
    unsigned tablebase_depth = 1;
    bool has_fifty_move_rule = true;
    unsigned tablebase_mib = 0;
    Loaded<LogFile> log;
};

/// What a button asks for.
enum class Action { none, clear_hash, save_hash, load_hash };

syzygy::Use tablebase_use(const Settings& settings);

std::vector<Option> describe_options(const Settings& settings);

/// Throws `std::invalid_argument`, and changes nothing, if the name is unknown or the value does not fit.
Action set_option(Settings& settings, std::string_view name, std::string_view value);

} // namespace zugwarp::engine
