// What a subcommand is. To add one, write its file, declare its factory here, and list it in main.cpp.
#pragma once

#include "cli/flags/flags.hpp"

#include <memory>
#include <string>

namespace zugwarp::cli {

enum class ExitCode { success = 0, failure = 1, bad_input = 2, interrupted = 130, terminated = 143 };

/// The flags that every subcommand has.
struct CommonOptions {
    std::string device; ///< Empty unless the user chose one.
    bool json = false;
};

class Subcommand {
public:
    virtual ~Subcommand() = default;

    virtual void declare(Flags& flags) = 0;

    /// An exception's message is shown to the user; `std::invalid_argument` means that the input was at fault.
    virtual ExitCode run(const CommonOptions& options) = 0;
};

std::unique_ptr<Subcommand> make_analyse();
std::unique_ptr<Subcommand> make_arena();
std::unique_ptr<Subcommand> make_bench();
std::unique_ptr<Subcommand> make_devices();
std::unique_ptr<Subcommand> make_eval();
std::unique_ptr<Subcommand> make_perft();
std::unique_ptr<Subcommand> make_report();
std::unique_ptr<Subcommand> make_sample();
std::unique_ptr<Subcommand> make_selfplay();
std::unique_ptr<Subcommand> make_selftest();
std::unique_ptr<Subcommand> make_tune();

} // namespace zugwarp::cli
