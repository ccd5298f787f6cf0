// Cuts what follows an EPD's position into operations.
#pragma once

#include <string>
#include <vector>

namespace zugwarp::formats {

struct EpdOperation {
    std::string code;
    std::string operands; ///< As EPD has them: moves in SAN, and text in quotes.
};

/// As in "D2".
bool is_count_code(std::string_view code);

/// Whether a well-known opcode comes next, with an operand that suits it. That shows where a semicolon is missing.
bool starts_operation(std::string_view text, bool follows_moves);

/// A backslash is an escape unless `has_escapes` is false, or that would leave a quote open. Throws an `InputError`.
std::vector<EpdOperation> split_operations(std::string_view all, std::vector<std::string>& remarks,
                                           bool has_escapes = true);

} // namespace zugwarp::formats
