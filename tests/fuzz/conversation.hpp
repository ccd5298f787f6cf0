// Holds a conversation with the protocol layer, and notes which replies followed each command.
#pragma once

#include "fuzz/fuzz.hpp"
#include "protocol/session.hpp"
#include "protocol/words.hpp"

#include <algorithm>
#include <initializer_list>
#include <sstream>
#include <string>
#include <vector>

namespace zugwarp::fuzzing {

struct Exchange {
    std::string line;
    std::vector<std::string> replies;

    [[nodiscard]] bool begins_with(std::string_view word) const { return protocol::Words(line).peek() == word; }
    [[nodiscard]] bool mentions(std::string_view text) const { return line.find(text) != std::string::npos; }

    /// Counts the replies that start in one of these ways.
    [[nodiscard]] std::size_t count(std::initializer_list<std::string_view> starts) const
    {
        return std::ranges::count_if(replies, [&](const std::string& reply) {
            return std::ranges::any_of(starts, [&](std::string_view start) { return reply.starts_with(start); });
        });
    }
};

/// Hands out one line at a time, so that being asked for more shows that the line before has been obeyed.
class Host : public std::streambuf {
public:
    /// Every reply must be a whole line of printable ASCII, and not long.
    static std::vector<Exchange> converse(const std::string& script)
    {
        Host host(script);
        std::istream input(&host);
        EXPECT(protocol::run(input, host.output_) == 0);
        host.collect_replies();
        return host.exchanges_;
    }

private:
    explicit Host(const std::string& script) : script_(script) {}

    int_type underflow() override
    {
        collect_replies();
        if (!std::getline(script_, line_))
            return traits_type::eof();
        exchanges_.push_back({line_, {}});
        line_ += '\n';
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

    void collect_replies()
    {
        for (std::string reply; std::getline(output_, reply);) {
            EXPECT(!output_.eof() && reply.size() < 1500);
            EXPECT(std::ranges::all_of(reply, [](char c) { return (c >= ' ' && c <= '~') || c == '\t'; }));
            exchanges_.back().replies.push_back(reply);
        }
        output_.clear();
    }

    std::istringstream script_;
    std::string line_;
    std::stringstream output_;
    std::vector<Exchange> exchanges_;
};

} // namespace zugwarp::fuzzing
