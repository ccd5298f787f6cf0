// The program: a subcommand if one is named, and the engine protocol otherwise.
#include "cli/commands/subcommand.hpp"
#include "cli/ranks.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/platform.hpp"
#include "device/preflight/preflight.hpp"
#include "protocol/session.hpp"

#include <CLI/CLI.hpp>

#include <cstdlib>
#include <iostream>
#include <map>

namespace zugwarp::cli {
namespace {

constexpr auto version = "Zugwarp " ZUGWARP_VERSION;

class Cli11Flags : public Flags {
public:
    explicit Cli11Flags(CLI::App& app) : app_(app) {}

    void add_switch(const std::string& name, bool& value, const std::string& help) override
    {
        app_.add_flag(name, value, help);
    }

    void add(const std::string& name, const std::string& placeholder, const std::string& help, Reader read) override
    {
        const auto read_or_explain = [name, read = std::move(read)](const std::string& text) {
            try {
                read(text);
            } catch (const std::invalid_argument& error) {
                throw CLI::ValidationError(name, error.what());
            }
        };
        app_.add_option_function<std::string>(name, read_or_explain, help)->type_name(placeholder);
    }

    void add_repeated(const std::string& name, const std::string& placeholder, std::vector<std::string>& values,
                      const std::string& help) override
    {
        app_.add_option(name, values, help)->type_name(placeholder)->allow_extra_args(false);
    }

    void add_list(const std::string& name, std::vector<std::string>& values, const std::string& help) override
    {
        app_.add_option(name, values, help)->type_name("TEXT");
    }

private:
    CLI::App& app_;
};

class Program {
public:
    Program()
    {
        add_shared_flags(app_);
        app_.require_subcommand(0, 1);
        app_.footer("With no subcommand, Zugwarp speaks UCI or xboard's protocol on standard input and output.");

        add("analyse", "Search a position, or every position in files of games or positions", make_analyse())
            .alias("analyze");
        add("arena", "Play matches between networks, parameters or budgets", make_arena());
        add("bench", "Measure the speed of each device", make_bench());
        add("devices", "List the OpenCL devices", make_devices());
        add("eval", "Show what the network makes of a position, without a search", make_eval());
        add("perft", "Count the leaves of the tree of moves", make_perft());
        add("report", "Make the web page of games that are annotated already, without a search", make_report());
        add("sample", "Stream the positions that searches evaluate, for a teacher to label", make_sample());
        add("selfplay", "Play games for training", make_selfplay());
        add("selftest", "Check that a device gives right answers", make_selftest());
        add("tune", "Tune the search by playing games", make_tune());
    }

    int run(int argc, char** argv)
    {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& help_or_version) {
            return app_.exit(help_or_version);
        } catch (const CLI::ParseError& error) {
            throw std::invalid_argument(std::string(error.what()) + "\nRun with --help to see the choices.");
        }
        const auto chosen = app_.get_subcommands();
        const std::span arguments(argv, argc);
        if (chosen.empty())
            return run_on_ranks(arguments, Sharing::all_ranks, options_, [this] { return speak_protocol(); });
        Subcommand& command = *subcommands_.at(chosen.front());
        return run_on_ranks(arguments, command.sharing(), options_,
                            [&] { return static_cast<int>(command.run(options_)); });
    }

private:
    [[nodiscard]] int speak_protocol() const
    {
        if (options_.ranks != nullptr && options_.ranks->rank() != 0)
            return static_cast<int>(serve_search(options_));
        return protocol::run(std::cin, std::cout,
                             {options_.device.empty() ? "auto" : options_.device, own_program(), options_.ranks});
    }

    void add_shared_flags(CLI::App& app)
    {
        app.set_version_flag("--version", version, "Print the version and exit");
        Cli11Flags(app).add_text(
            "--device", "DEVICE", options_.device,
            "An index from `zugwarp devices`, gpu, cpu, or part of a name; a list of those with commas; or all");
    }

    CLI::App& add(const std::string& name, const std::string& description, std::unique_ptr<Subcommand> subcommand)
    {
        CLI::App& app = *app_.add_subcommand(name, description)->footer("");
        add_shared_flags(app);
        Cli11Flags flags(app);
        flags.add_switch("--json", options_.json, "Print one JSON object instead of text");
        subcommand->declare(flags);
        subcommands_[&app] = std::move(subcommand);
        return app;
    }

    CLI::App app_{"A chess engine whose whole search runs on the GPU", "zugwarp"};
    CommonOptions options_;
    std::map<const CLI::App*, std::unique_ptr<Subcommand>> subcommands_;
};

} // namespace
} // namespace zugwarp::cli

int main(int argc, char** argv)
{
    using namespace zugwarp::cli;
    adapt_to_platform();
    try {
        if (argc == 3 && std::string_view(argv[1]) == zugwarp::device::preflight_command) {
            zugwarp::device::answer_preflight(argv[2], print_text);
            std::_Exit(EXIT_SUCCESS); // A driver that has failed may hang or crash when it is unloaded.
        }
        return Program().run(argc, argv);
    } catch (const std::exception& error) {
        return complain(error);
    }
}
