// A subcommand's two kinds of output: lines for people as the work goes on, or one JSON object at its end.
#pragma once

#include "io/clock.hpp"

#include <fmt/core.h>
#include <nlohmann/json_fwd.hpp>

#include <string>

namespace zugwarp::cli {

using Json = nlohmann::ordered_json;

/// Writes to standard output at once. Throws `std::runtime_error` if that fails.
void print_text(std::string_view text);

/// Prints either the lines or the JSON, so that a subcommand can offer both without asking which is wanted.
/// Throws `std::runtime_error` if standard output cannot be written.
class Output {
public:
    explicit Output(bool json) : json_(json) {}

    template <typename... Arguments>
    void line(fmt::format_string<Arguments...> format, Arguments&&... arguments) const
    {
        if (!json_)
            print_text(fmt::format(format, std::forward<Arguments>(arguments)...) + '\n');
    }

    /// Bytes that are not UTF-8 become U+FFFD.
    void json(const Json& document) const;

private:
    bool json_;
};

/// Writes to standard error, whichever kind of output is wanted.
void remark(std::string_view text);

/// Three digits and a prefix, as in "812", "44.0k" or "656M".
std::string abbreviate(double count);

/// To the nearest microsecond.
double to_milliseconds(Seconds time);

} // namespace zugwarp::cli
