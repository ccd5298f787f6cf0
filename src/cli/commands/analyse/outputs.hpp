// The files that `analyse` and `report` write, and the player whom they are about.
#pragma once

#include "analysis/resume/result_file.hpp"
#include "cli/flags/destination.hpp"

namespace zugwarp::cli {

/// The flags that both subcommands have.
struct OutputFlags {
    std::vector<std::string> outputs; ///< "-" is standard output.
    std::string puzzles;
    std::optional<analysis::Player> player;
    std::string encoding;
    Consent consent;

    void declare(Flags& flags, const std::string& output_help);
};

struct WantedOutput {
    std::string path;   ///< "-" is standard output.
    std::string format; ///< As for `--format`.
};

struct FormatSetup {
    std::string settings;
    unsigned lines = 1; ///< How many were asked for in each position.
    analysis::PageSetup page;
};

/// As in "games.pgn and 2 more".
std::string title_of(std::span<const formats::Source> sources);

class Outputs {
public:
    /// Claims the files, that of the puzzles too. Throws `std::invalid_argument` if one may not be written, or is among
    /// the inputs.
    Outputs(std::vector<WantedOutput> wanted, const OutputFlags& flags, const FormatSetup& setup,
            std::span<formats::Source> sources, const std::string& network_file);

    /// Throws `std::invalid_argument` if the sources lack the player. What cannot be read twice is left to `finish`.
    void look_for_player(std::span<const formats::Source> sources, analysis::Input& input);

    /// With `--resume`, passes over the records that the files have, and returns their totals.
    analysis::Totals resume(analysis::Input& input, const analysis::NoteTaker& take_note);

    /// `print` writes to standard output. The sinks must not outlive this.
    std::vector<analysis::Sink> open(const std::function<void(std::string_view)>& print);

    /// Ends the files. Returns false, after a remark, if the whole input was read and the player was not in it.
    bool finish(bool is_complete, const analysis::Totals& totals);

    /// Null unless something goes to standard output. Its footer is the caller's to print.
    [[nodiscard]] const analysis::Format* printed() const { return printed_; }

private:
    const OutputFlags& flags_;
    std::vector<std::unique_ptr<analysis::Format>> formats_;
    const analysis::Format* printed_ = nullptr;
    std::deque<analysis::ResultFile> files_;
    std::shared_ptr<analysis::PlayerSearch> player_search_; ///< Shared with the thread that reads.
};

} // namespace zugwarp::cli
