#include "device/table_file.hpp"

#include "device/crc32.hpp"
#include "device/little_endian.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>

namespace zugwarp::device {
namespace {

namespace fs = std::filesystem;
using Bytes = std::vector<std::byte>;

constexpr std::string_view magic = "ZUGWHASH";
constexpr std::uint32_t format_version = 1;
constexpr std::size_t fact_bytes = 14;
constexpr std::size_t block_facts = 1 << 18;

[[noreturn]] void refuse(const fs::path& path, std::string_view cause)
{
    throw TableFileError(fmt::format("{}: {}", path.string(), cause));
}

bool is_possible(const shared::Fact& fact)
{
    return fact.move < 0x8000 && std::abs(fact.score) <= shared::SCORE_MATE && fact.depth <= shared::MAX_DEPTH &&
           fact.bound != shared::BOUND_NONE && fact.bound <= shared::BOUND_EXACT;
}

class Reader {
public:
    explicit Reader(const fs::path& path) : path_(path)
    {
        std::error_code ignored;
        if (fs::is_regular_file(path, ignored))
            file_.open(path, std::ios::binary);
        if (!file_.is_open())
            refuse(path, fs::exists(path, ignored) ? "cannot be read as a file" : "no such file");
        std::string start(magic.size(), '\0');
        if (!file_.read(start.data(), std::ssize(start)) || start != magic)
            refuse(path, "not a table that Zugwarp saved");
        if (const std::uint32_t version = read_word(); version != format_version)
            refuse(path, fmt::format("table version {}, but this program reads version {}", version, format_version));
    }

    /// Empty at the end.
    std::vector<shared::Fact> next_block()
    {
        const std::uint32_t count = read_word();
        if (count > block_facts)
            refuse(path_, "damaged: a block is too long");
        auto bytes = read(count * fact_bytes);
        checksum_ = crc32(bytes, checksum_);
        std::vector<shared::Fact> facts(count);
        for (shared::Fact& fact : facts)
            fact = {take<std::uint64_t>(bytes), take<std::uint16_t>(bytes), take<std::int16_t>(bytes),
                    take<std::uint8_t>(bytes), take<std::uint8_t>(bytes)};
        if (read_word() != checksum_)
            refuse(path_, "damaged: a checksum does not match");
        if (!std::ranges::all_of(facts, is_possible))
            refuse(path_, "damaged: an entry is out of range");
        if (count == 0 && file_.peek() != std::ifstream::traits_type::eof())
            refuse(path_, "damaged: there is more after its end");
        return facts;
    }

private:
    std::span<const std::byte> read(std::size_t size)
    {
        buffer_.resize(size);
        if (!file_.read(buffer_.data(), std::ssize(buffer_)))
            refuse(path_, "damaged: it is cut short");
        return std::as_bytes(std::span(buffer_));
    }

    std::uint32_t read_word()
    {
        auto bytes = read(sizeof(std::uint32_t));
        return take<std::uint32_t>(bytes);
    }

    fs::path path_;
    std::ifstream file_;
    std::vector<char> buffer_;
    std::uint32_t checksum_ = 0;
};

/// Writes beside the file, under another name, and leaves nothing behind unless it is committed.
class Writer {
public:
    explicit Writer(const fs::path& path)
        : path_(path), draft_(fs::path(path) += fmt::format(".{:08x}.part", std::random_device{}())),
          file_(draft_, std::ios::binary)
    {
        Bytes version;
        put<std::uint32_t>(version, format_version);
        write(std::as_bytes(std::span(magic)));
        write(version);
    }

    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    ~Writer()
    {
        std::error_code ignored;
        file_.close();
        fs::remove(draft_, ignored);
    }

    void write_block(std::span<const shared::Fact> facts)
    {
        Bytes bytes;
        bytes.reserve(facts.size() * fact_bytes + 2 * sizeof(std::uint32_t));
        put<std::uint32_t>(bytes, facts.size());
        for (const shared::Fact& fact : facts) {
            put<std::uint64_t>(bytes, fact.key);
            put<std::uint16_t>(bytes, fact.move);
            put<std::int16_t>(bytes, fact.score);
            put<std::uint8_t>(bytes, fact.depth);
            put<std::uint8_t>(bytes, fact.bound);
        }
        checksum_ = crc32(std::span(bytes).subspan(sizeof(std::uint32_t)), checksum_);
        put<std::uint32_t>(bytes, checksum_);
        write(bytes);
    }

    void commit()
    {
        write_block({});
        file_.close();
        std::error_code error;
        if (file_)
            fs::rename(draft_, path_, error);
        if (!file_ || error)
            refuse(path_, "cannot be written");
    }

private:
    void write(std::span<const std::byte> bytes)
    {
        if (!file_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)))
            refuse(path_, "cannot be written");
    }

    fs::path path_;
    fs::path draft_;
    std::ofstream file_;
    std::uint32_t checksum_ = 0;
};

} // namespace

std::uint64_t save_table(const fs::path& path,
                         const std::function<std::optional<std::vector<shared::Fact>>()>& next_part)
{
    std::error_code ignored;
    if (fs::exists(path, ignored) && !(fs::is_regular_file(path, ignored) && fs::is_empty(path, ignored)))
        std::ignore = Reader(path);

    Writer writer(path);
    std::uint64_t count = 0;
    while (auto facts = next_part()) {
        // An entry that two workers tore may hold anything.
        std::erase_if(*facts, std::not_fn(is_possible));
        for (std::size_t first = 0; first < facts->size(); first += block_facts)
            writer.write_block(std::span(*facts).subspan(first, std::min(block_facts, facts->size() - first)));
        count += facts->size();
    }
    writer.commit();
    return count;
}

std::uint64_t load_table(const fs::path& path, const std::function<void(std::span<const shared::Fact>)>& take_part)
{
    std::uint64_t count = 0;
    for (const bool is_checked : {false, true}) {
        Reader reader(path);
        for (auto facts = reader.next_block(); !facts.empty(); facts = reader.next_block()) {
            if (is_checked)
                take_part(facts);
            else
                count += facts.size();
        }
    }
    return count;
}

} // namespace zugwarp::device
