#include "cli/flags/inputs.hpp"

#include "chess/fen.hpp"
#include "cli/terminal/chess_text.hpp"
#include "cli/terminal/output.hpp"
#include "io/system/standard_streams.hpp"

#include <algorithm>

namespace zugwarp::cli {

bool names_file(const std::string& input)
{
    std::error_code ignored;
    if (input == "startpos")
        return false;
    if (input == "-" || std::filesystem::exists(input, ignored))
        return true;
    const bool could_be_fen =
        input.empty() || input.find(' ') != std::string::npos || std::ranges::count(input, '/') == 7;
    return !could_be_fen || input.find('.') != std::string::npos;
}

void add_encoding_flag(Flags& flags, std::string& encoding)
{
    flags.add("--encoding", "NAME", "Of input that is not Unicode, as in windows-1251 (default: guessed)",
              [&encoding](const std::string& name) {
                  const io::Decoder exists(name);
                  encoding = name;
              });
}

formats::Source file_source(const std::string& input)
{
    try {
        if (input == "-")
            return {"standard input", io::standard_input_path(),
                    std::make_shared<io::Stream>(io::Stream::of_standard_input())};
        io::expect_file(input);
        return {input, input, nullptr};
    } catch (const io::ReadError& error) {
        throw std::invalid_argument(fmt::format("{}: cannot be read: {}", input, error.what()));
    }
}

std::vector<formats::Source> sources_of(std::span<const std::string> inputs)
{
    std::vector<formats::Source> sources;
    for (const std::string& input : inputs) {
        if (names_file(input)) {
            sources.push_back(file_source(input));
        } else if (inputs.size() > 1 && input != "startpos" && input.find(' ') == std::string::npos) {
            throw std::invalid_argument(fmt::format("'{}' is not a file; a FEN needs quotes around all of it", input));
        } else {
            const std::string fen = chess::to_fen(read_position(input));
            sources.push_back({"position", {}, std::make_shared<io::Stream>(io::Stream::of_text(fen))});
        }
    }
    return sources;
}

void read_strictly(formats::Source source, const std::string& encoding,
                   const std::function<void(const formats::Record&)>& visit)
{
    for (formats::Reader reader({std::move(source)}, encoding); const auto record = reader.next();) {
        if (record->is_failure)
            throw std::invalid_argument(record->notes.back().text);
        if (record->is_bad())
            throw std::invalid_argument(record->describe({record->notes.back().line, record->fault()}));
        for (const io::LineNote& note : record->notes)
            remark(record->describe(note));
        if (record->positions() > 0)
            visit(*record);
    }
}

} // namespace zugwarp::cli
