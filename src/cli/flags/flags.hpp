// How a subcommand declares its flags. This keeps CLI11, which is slow to compile, inside main.cpp.
#pragma once

#include "io/clock.hpp"

#include <concepts>
#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <type_traits>
#include <vector>

namespace zugwarp::cli {

/// Both take the whole text or throw `std::invalid_argument` saying what would do.
std::uint64_t parse_count(const std::string& text, std::uint64_t lowest, std::uint64_t highest);
Seconds parse_seconds(const std::string& text);

/// A name without leading dashes is a positional argument. The variables must outlive the parsing.
class Flags {
public:
    /// Takes a flag's value, or throws `std::invalid_argument` with the reason why not.
    using Reader = std::function<void(const std::string&)>;

    virtual ~Flags() = default;

    virtual void add_switch(const std::string& name, bool& value, const std::string& help) = 0;
    virtual void add(const std::string& name, const std::string& placeholder, const std::string& help, Reader read) = 0;

    /// A flag that may be given several times, with one value each.
    virtual void add_repeated(const std::string& name, const std::string& placeholder, std::vector<std::string>& values,
                              const std::string& help) = 0;

    /// Any number of positional arguments.
    virtual void add_list(const std::string& name, std::vector<std::string>& values, const std::string& help) = 0;

    void add_text(const std::string& name, const std::string& placeholder, std::string& value, const std::string& help)
    {
        add(name, placeholder, help, [&value](const std::string& text) { value = text; });
    }

    void add_seconds(const std::string& name, Seconds& value, const std::string& help)
    {
        add(name, "SECONDS", help, [&value](const std::string& text) { value = parse_seconds(text); });
    }

    template <std::unsigned_integral Count>
    void add_count(const std::string& name, Count& value, const std::string& help,
                   std::type_identity_t<Count> lowest = 1,
                   std::type_identity_t<Count> highest = std::numeric_limits<Count>::max())
    {
        add(name, "N", help, [&value, lowest, highest](const std::string& text) {
            value = static_cast<Count>(parse_count(text, lowest, highest));
        });
    }
};

} // namespace zugwarp::cli
