// What a subcommand is. To add one, write its file, declare its factory here, and list it in main.cpp.
#pragma once

#include "cli/flags/flags.hpp"

#include <memory>
#include <string>

namespace zugwarp::cluster {
class Ranks;
}

namespace zugwarp::cli {

enum class ExitCode { success = 0, failure = 1, bad_input = 2, interrupted = 130, terminated = 143 };

/// The flags that every subcommand has.
struct CommonOptions {
    std::string device; ///< Empty unless the user chose one.
    bool json = false;
    cluster::Ranks* ranks = nullptr; ///< If several share the job.
};

/// Who runs a command that a launcher has started several times.
enum class Sharing {
    none,       ///< Each process on its own, without MPI.
    first_rank, ///< Rank 0 alone.
    all_ranks   ///< All together. Only rank 0 may read input, write output or watch for an `Interrupt`.
};

class Subcommand {
public:
    virtual ~Subcommand() = default;

    virtual void declare(Flags& flags) = 0;

    [[nodiscard]] virtual Sharing sharing() const { return Sharing::first_rank; }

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
