// Reads a command line word by word.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace zugwarp::protocol {

/// A longer line is refused. The longest game that the rules allow takes a tenth of this.
constexpr std::size_t longest_line = 1 << 20;

/// Views the line, which must outlive it. Any run of white space parts two words; a byte-order mark is skipped.
class Words {
public:
    explicit Words(std::string_view line);

    [[nodiscard]] bool empty() const { return rest_.empty(); }

    /// All that is left, with its inner spacing.
    [[nodiscard]] std::string_view rest() const { return rest_; }

    /// The next word, or an empty one at the end of the line.
    [[nodiscard]] std::string_view peek() const;
    std::string_view take();

    /// The words before `keyword` or the end of the line, joined by single spaces. Takes the keyword too.
    std::string take_until(std::string_view keyword);

    /// Takes the next word only if it is a number, which may have a sign, a fraction or an exponent.
    std::optional<double> take_number();

private:
    std::string_view rest_; ///< Has no white space at either end.
};

} // namespace zugwarp::protocol
