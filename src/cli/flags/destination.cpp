#include "cli/flags/destination.hpp"

#include "io/crc32.hpp"
#include "io/text.hpp"
#include "nnue/default_network.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace zugwarp::cli {
namespace {

/// Any other extension, as of "run.2" or "results.out", is only part of a name.
constexpr std::string_view known_formats =
    " json jsonl csv epd pgn html zgames znn zhash pt fen tsv xml yaml yml toml md tex rtf pdf svg png xls xlsx "
    "ods doc docx odt parquet arrow npy npz db sqlite binpack cbh cbv si4 gz bz2 xz zst lz4 lzma zip 7z rar tar tgz ";

constexpr std::size_t telling_bytes = 512;

/// Whether a pipe that begins with `start` may have been cut from the file. A short text could be anywhere by chance,
/// so it counts only at either end.
bool is_cut_from(io::Stream file, std::string_view start)
{
    if (file.peek(start.size()).starts_with(start))
        return true;
    for (;;) {
        const std::string_view bytes = file.peek(2 * telling_bytes);
        if (start.size() >= telling_bytes && bytes.find(start.substr(0, telling_bytes)) != std::string_view::npos)
            return true;
        if (bytes.size() < 2 * telling_bytes)
            return bytes.ends_with(start);
        file.skip(bytes.size() - telling_bytes);
    }
}

} // namespace

std::string format_named_by(const std::filesystem::path& path, std::span<const std::string_view> formats)
{
    const std::string extension = io::lower_case(path.extension().string());
    std::string name = extension == ".txt"      ? "text"
                       : extension == ".htm"    ? "html"
                       : extension == ".ndjson" ? "jsonl"
                                                : extension.substr(extension.empty() ? 0 : 1);
    if (std::ranges::count(formats, name) != 0)
        return name;
    const bool names_format = known_formats.find(fmt::format(" {} ", name)) != std::string_view::npos;
    if (names_format || (name == "text" && formats.front() == "zgames"))
        throw std::invalid_argument(fmt::format("{}: {} names a format that is not written here; the choice is {}",
                                                path.string(), extension, fmt::join(formats, ", ")));
    return {};
}

void refuse_input(const std::filesystem::path& output, const std::filesystem::path& input)
{
    if (io::is_same_file(output, input))
        throw io::Refusal(fmt::format("{} is the input, and will not be overwritten", output.string()));
}

void refuse_input(const std::filesystem::path& output, formats::Source& input)
{
    refuse_input(output, input.path);
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(output, error);
    if (error || size == 0 || input.path.empty() || std::filesystem::is_regular_file(input.path, error))
        return;
    if (!input.bytes)
        input.bytes = std::make_shared<io::Stream>(io::Stream::of_file(input.path));
    const std::string_view start = input.bytes->peek(std::min<std::uintmax_t>(size, telling_bytes));
    if (!start.empty() && is_cut_from(io::Stream::of_file(output), start))
        refuse_input(output, output);
}

void Consent::declare(Flags& flags, const std::string& resume_help)
{
    flags.add_switch("--overwrite", overwrites, "Replace what an output holds, once the run has succeeded");
    flags.add_switch("--resume", resumes, resume_help);
}

void Consent::check(const io::OutputFile& file) const
{
    if (!overwrites && !resumes && file.size() > 0)
        throw io::Refusal(fmt::format("{} is not empty: add --overwrite to replace it, or --resume to go on from it",
                                      file.path().string()));
}

// The checksum of a file that ends with its own checksum is always the same, so the end is left out.
std::string network_fingerprint(const std::string& network_file)
{
    std::optional<io::Stream> file;
    std::span<const std::byte> bytes = nnue::default_network_bytes();
    if (!network_file.empty())
        bytes = std::as_bytes(std::span(file.emplace(io::Stream::of_file(network_file)).peek(SIZE_MAX)));
    return fmt::format("{:08x}", io::crc32(bytes.first(bytes.size() - std::min<std::size_t>(bytes.size(), 4))));
}

} // namespace zugwarp::cli
