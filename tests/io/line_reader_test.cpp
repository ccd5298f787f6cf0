#include "io/line_reader.hpp"
#include "support/catch.hpp"

using namespace zugwarp::io;
using namespace std::string_literals;
using Catch::Matchers::ContainsSubstring;

namespace {

struct Text {
    std::vector<std::string> lines;
    std::string remarks;
};

/// The bytes come `step` at a time.
Text read(const std::string& bytes, const std::string& encoding = {}, std::size_t step = 1000)
{
    Stream stream([rest = std::string_view(bytes), step](std::string& text) mutable {
        const std::string_view part = rest.substr(0, step);
        rest.remove_prefix(part.size());
        text += part;
        return !part.empty();
    });
    Text text;
    for (LineReader reader(stream, encoding); reader.advance();) {
        text.lines.emplace_back(reader.is_cut() ? "(cut)" : reader.text());
        for (const LineNote& note : reader.take_remarks())
            text.remarks += std::to_string(note.line) + ": " + note.text;
    }
    return text;
}

} // namespace

TEST_CASE("Every form of Unicode and every line ending gives the same lines, however the bytes arrive", "[io]")
{
    const std::string bytes =
        GENERATE("a\xc3\xa9\n\nb\xe2\x82\xac"s, "\xef\xbb\xbf"s + "a\xc3\xa9\r\n\r\nb\xe2\x82\xac\r\n",
                 "a\xc3\xa9\r\rb\xe2\x82\xac\r"s, "\xff\xfe"s + "a\0\xe9\0\r\0\n\0\n\0b\0\xac\x20"s,
                 "\0a\0\xe9\0\n\0\n\0b\x20\xac"s, "a\0\0\0\xe9\0\0\0\n\0\0\0\n\0\0\0b\0\0\0\xac\x20\0\0"s);
    const Text text = read(bytes, "", GENERATE(1, 3, 1000));
    CHECK(text.lines == std::vector<std::string>{"aé", "", "b€"});
    CHECK(text.remarks.empty());
}

TEST_CASE("A code page is guessed, and named in a remark", "[io]")
{
    const auto [bytes, name, page] = GENERATE(table<std::string, std::string, std::string>({
        {"\xca\xe0\xf0\xef\xee\xe2", "Карпов", "WINDOWS-1251"},
        {"Dvo\xf8\xe1k", "Dvořák", "WINDOWS-1250"},
        {"Mu\xf1oz, Jos\xe9", "Muñoz, José", "read as"},
    }));
    const Text text = read("[Event \"é\"]\n[White \"" + bytes + "\"]\n[Site \"ü\"]");
    CHECK(text.lines == std::vector<std::string>{"[Event \"é\"]", "[White \"" + name + "\"]", "[Site \"ü\"]"});
    CHECK_THAT(text.remarks, ContainsSubstring("2: ") && ContainsSubstring(page) && ContainsSubstring("--encoding"));
}

TEST_CASE("A named encoding is obeyed, unless the file starts as Unicode does", "[io]")
{
    const Text text = read("\xb6\xa1\xc1\xa2\xc8\xcb\n", "GBK", GENERATE(1, 1000));
    CHECK((text.lines.at(0) == "丁立人" && text.remarks.empty()));
    CHECK(read("Dvo\xf8\xe1k", "windows-1252").lines.at(0) == "Dvoøák");
    CHECK(read("\ufeffé", "windows-1251").lines.at(0) == "é");
    CHECK_THAT(read("a\nb\xe9", "UTF-8").remarks, ContainsSubstring("2: some bytes are not UTF-8"));
    CHECK_THROWS_WITH(Decoder("klingon"), ContainsSubstring("not an encoding"));
}

TEST_CASE("Lines are valid UTF-8 without control characters", "[io]")
{
    CHECK(read("\xff\xfe\x3d\xd8\x00\xde\x3d\xd8"s).lines.at(0) == "\U0001f600\ufffd");
    CHECK(read("a\x1b\t\x1b[1;32mb\0c\u2028d\u0085e"s).lines.at(0) == "a  bc d e");
    CHECK(read("\xc0\xaf\xf8\x88\x80\x80\x80", "UTF-8").lines.at(0).find_first_of("/\xf8") == std::string::npos);
}

TEST_CASE("Only a line beyond the limit is cut, and the next is read", "[io]")
{
    const std::string longest(LineReader::longest_line, 'x');
    CHECK(read(longest + '\n' + longest + "x\r\nend").lines == std::vector<std::string>{longest, "(cut)", "end"});
}
