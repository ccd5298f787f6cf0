#include "cli/terminal/output.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <iostream>

namespace zugwarp::cli {

void Output::json(const Json& document) const
{
    if (json_)
        print_text(document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

void print_text(std::string_view text)
{
    if (!(std::cout << text << std::flush))
        throw std::runtime_error("cannot write to standard output");
}

void remark(std::string_view text)
{
    std::cerr << fmt::format("zugwarp: {}\n", text); // One write, which another rank's cannot split.
}

std::string abbreviate(double count)
{
    if (count < 999.5)
        return fmt::format("{:.0f}", count);
    std::string_view prefixes = "kMGTPE";
    for (count /= 1000; count >= 999.5 && prefixes.size() > 1; count /= 1000)
        prefixes.remove_prefix(1);
    const int decimals = count < 9.995 ? 2 : count < 99.95 ? 1 : 0;
    return fmt::format("{:.{}f}{}", count, decimals, prefixes.front());
}

double to_milliseconds(Seconds time)
{
    return std::round(time.count() * 1e6) / 1e3;
}

} // namespace zugwarp::cli
