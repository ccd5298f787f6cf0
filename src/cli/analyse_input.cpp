#include "cli/analyse_input.hpp"

#include "chess/fen.hpp"
#include "cli/chess_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>
#include <sstream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace zugwarp::cli {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<std::istream> open_standard_input()
{
#ifdef _WIN32
    _setmode(0, _O_BINARY);
#endif
    // This is faster, and a read that is left waiting then holds no lock that the program needs in order to end.
    std::ios::sync_with_stdio(false);
    return std::make_unique<std::istream>(std::cin.rdbuf());
}

std::unique_ptr<std::istream> open_file(const fs::path& path)
{
    std::error_code ignored;
    if (fs::is_directory(path, ignored))
        throw chess::InputError("it is a folder");
    auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (!*file)
        throw chess::InputError(std::strerror(errno));
    return file;
}

} // namespace

bool names_file(const std::string& input)
{
    std::error_code ignored;
    if (input == "startpos")
        return false;
    if (input == "-" || fs::exists(input, ignored))
        return true;
    const bool could_be_fen =
        input.empty() || input.find(' ') != std::string::npos || std::ranges::count(input, '/') == 7;
    return !could_be_fen || input.find('.') != std::string::npos;
}

Source open_source(const std::string& input, device::Shard shard)
{
    using analysis::Content;
    if (!names_file(input)) {
        auto line = std::make_unique<std::istringstream>(chess::to_fen(read_position(input)));
        return {"position", {}, {}, std::make_shared<analysis::Input>(std::move(line), Content::positions, shard)};
    }

    const bool is_piped = input == "-";
    Source source{is_piped ? "standard input" : input, is_piped ? "/dev/stdin" : input, {}, {}};
    try {
        source.input = std::make_shared<analysis::Input>(is_piped ? open_standard_input() : open_file(input),
                                                         analysis::content_named_by(input), shard);
    } catch (const chess::InputError& error) {
        throw std::invalid_argument(fmt::format("cannot read {}: {}", source.name, error.what()));
    }
    std::error_code unknown;
    if (const std::uintmax_t bytes = fs::file_size(source.path, unknown); !unknown && bytes > 0)
        source.bytes = bytes;
    return source;
}

bool is_same_file(const fs::path& first, const fs::path& second)
{
    std::error_code error;
    if (first.empty() || second.empty())
        return false;
    if (fs::exists(first, error) || fs::exists(second, error))
        return fs::is_regular_file(first, error) && fs::equivalent(first, second, error);
    return fs::weakly_canonical(fs::absolute(first), error) == fs::weakly_canonical(fs::absolute(second), error) &&
           !error;
}

} // namespace zugwarp::cli
