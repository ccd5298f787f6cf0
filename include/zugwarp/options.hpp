// An engine's options, described so that any front end can list them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace zugwarp {

struct Option {
    enum class Type {
        check,  ///< "true" or "false".
        spin,   ///< A whole number from `lowest` to `highest`.
        string, ///< Any text.
        button, ///< Has no value: setting it does something.
        combo,  ///< One of `choices`, in any case.
    };

    std::string name;
    std::string help;
    Type type = Type::string;
    std::string value; ///< The present one.
    std::int64_t lowest = 0;
    std::int64_t highest = 0;
    std::vector<std::string> choices;
};

} // namespace zugwarp
