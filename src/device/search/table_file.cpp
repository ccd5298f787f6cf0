#include "device/search/table_file.hpp"

#include "io/crc32.hpp"
#include "io/little_endian.hpp"
#include "io/output_file.hpp"
#include "io/stream.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace zugwarp::device {
namespace {

namespace fs = std::filesystem;
using io::crc32;
using io::put;
using io::take;
using Bytes = std::vector<std::byte>;
using Entries = std::vector<shared::TableEntry>;

constexpr std::string_view magic = "ZUGWHASH";
constexpr std::uint32_t format_version = 1;
constexpr std::size_t entry_bytes = 14;
constexpr std::size_t block_entries = 1 << 18;

[[noreturn]] void refuse(const fs::path& path, std::string_view cause)
{
    throw TableFileError(fmt::format("{}: {}", path.string(), cause));
}

bool is_possible(const shared::TableEntry& entry)
{
    return entry.move < 0x8000 && std::abs(entry.score) <= shared::SCORE_MATE && entry.depth <= shared::MAX_DEPTH &&
           entry.bound != shared::BOUND_NONE && entry.bound <= shared::BOUND_EXACT;
}

io::Stream open_table(const fs::path& path)
{
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored))
        refuse(path, fs::exists(path, ignored) ? "cannot be read as a file" : "no such file");
    return io::Stream::of_file(path);
}

class Reader {
public:
    explicit Reader(const fs::path& path) : path_(path), file_(open_table(path))
    {
        if (!file_.peek(magic.size()).starts_with(magic))
            refuse(path, "not a table that Zugwarp saved");
        file_.skip(magic.size());
        if (const std::uint32_t version = read_word(); version != format_version)
            refuse(path, fmt::format("table version {}, but this program reads version {}", version, format_version));
    }

    /// Empty at the end.
    std::vector<shared::TableEntry> next_block()
    {
        const std::uint32_t count = read_word();
        if (count > block_entries)
            refuse(path_, "damaged: a block is too long");
        auto bytes = read(count * entry_bytes);
        checksum_ = crc32(bytes, checksum_);
        std::vector<shared::TableEntry> entries(count);
        for (shared::TableEntry& entry : entries)
            entry = {take<std::uint64_t>(bytes), take<std::uint16_t>(bytes), take<std::int16_t>(bytes),
                     take<std::uint8_t>(bytes), take<std::uint8_t>(bytes)};
        if (read_word() != checksum_)
            refuse(path_, "damaged: a checksum does not match");
        if (!std::ranges::all_of(entries, is_possible))
            refuse(path_, "damaged: an entry is out of range");
        if (count == 0 && !file_.peek().empty())
            refuse(path_, "damaged: there is more after its end");
        return entries;
    }

private:
    std::span<const std::byte> read(std::size_t size)
    {
        const std::string_view bytes = file_.peek(size).substr(0, size);
        if (bytes.size() < size)
            refuse(path_, "damaged: it is cut short");
        file_.skip(size);
        return std::as_bytes(std::span(bytes));
    }

    std::uint32_t read_word()
    {
        auto bytes = read(sizeof(std::uint32_t));
        return take<std::uint32_t>(bytes);
    }

    fs::path path_;
    io::Stream file_;
    std::uint32_t checksum_ = 0;
};

class Writer {
public:
    explicit Writer(io::OutputFile& file) : file_(file)
    {
        file_.replace();
        Bytes version;
        put<std::uint32_t>(version, format_version);
        write(std::as_bytes(std::span(magic)));
        write(version);
    }

    void write_block(std::span<const shared::TableEntry> entries)
    {
        Bytes bytes;
        bytes.reserve(entries.size() * entry_bytes + 2 * sizeof(std::uint32_t));
        put<std::uint32_t>(bytes, entries.size());
        for (const shared::TableEntry& entry : entries) {
            put<std::uint64_t>(bytes, entry.key);
            put<std::uint16_t>(bytes, entry.move);
            put<std::int16_t>(bytes, entry.score);
            put<std::uint8_t>(bytes, entry.depth);
            put<std::uint8_t>(bytes, entry.bound);
        }
        checksum_ = crc32(std::span(bytes).subspan(sizeof(std::uint32_t)), checksum_);
        put<std::uint32_t>(bytes, checksum_);
        write(bytes);
    }

    void commit()
    {
        write_block({});
        file_.commit();
    }

private:
    void write(std::span<const std::byte> bytes)
    {
        file_.write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    }

    io::OutputFile& file_;
    std::uint32_t checksum_ = 0;
};

/// Entries that come in the order of their buckets, which is nearly that of their keys.
struct Supply {
    std::function<std::optional<Entries>()> next_part;
    std::optional<std::uint64_t> reached = 0; ///< Hardly a key to come is below this. Nothing at the end.

    /// About a block, sorted.
    Entries take()
    {
        Entries entries;
        for (std::optional<Entries> part; entries.size() < block_entries / 2 && (part = next_part());)
            std::ranges::copy_if(*part, std::back_inserter(entries), is_possible); // Two workers may have torn one.
        std::ranges::sort(entries, {}, &shared::TableEntry::key);
        reached = entries.empty() ? std::nullopt : std::optional(entries[entries.size() / 2].key);
        return entries;
    }
};

/// Holds only a few blocks at a time. An entry that is far out of order may be written twice, which loading sorts out.
std::uint64_t merge(Supply fresh, Supply saved, Writer& writer)
{
    Entries pool;
    std::uint64_t count = 0;
    while (fresh.reached || saved.reached) {
        const bool takes_fresh = fresh.reached && (!saved.reached || fresh.reached <= saved.reached);
        const Entries more = (takes_fresh ? fresh : saved).take();
        Entries both;
        // Of two that are as deep, the fresh one comes first, and stays.
        std::ranges::merge(takes_fresh ? more : pool, takes_fresh ? pool : more, std::back_inserter(both), {},
                           &shared::TableEntry::key, &shared::TableEntry::key);
        pool.clear();
        for (const shared::TableEntry& entry : both)
            if (pool.empty() || pool.back().key != entry.key)
                pool.push_back(entry);
            else if (entry.depth > pool.back().depth)
                pool.back() = entry;

        const std::uint64_t settled = std::min(fresh.reached.value_or(UINT64_MAX), saved.reached.value_or(UINT64_MAX));
        while (pool.size() >= block_entries ? pool[block_entries - 1].key <= settled
                                            : !pool.empty() && !fresh.reached && !saved.reached) {
            const auto block = std::span(pool).first(std::min(pool.size(), block_entries));
            writer.write_block(block);
            count += block.size();
            pool.erase(pool.begin(), pool.begin() + std::ssize(block));
        }
    }
    return count;
}

} // namespace

std::uint64_t save_table(const fs::path& path, const std::function<std::optional<Entries>()>& next_part)
try {
    io::OutputFile file(path);
    std::optional<Reader> earlier;
    if (file.size() > 0)
        earlier.emplace(path);
    const auto next_saved = [&] {
        Entries entries = earlier ? earlier->next_block() : Entries();
        if (entries.empty())
            earlier.reset();
        return earlier ? std::optional(std::move(entries)) : std::nullopt;
    };
    Writer writer(file);
    const std::uint64_t count = merge({next_part}, {next_saved}, writer);
    writer.commit();
    return count;
} catch (const io::Refusal& error) {
    throw TableFileError(error.what());
} catch (const io::WriteError& error) {
    throw TableFileError(error.what());
} catch (const io::ReadError& error) {
    refuse(path, error.what());
}

std::uint64_t load_table(const fs::path& path,
                         const std::function<void(std::span<const shared::TableEntry>)>& take_part)
try {
    std::uint64_t count = 0;
    for (const bool is_checked : {false, true}) {
        Reader reader(path);
        for (auto entries = reader.next_block(); !entries.empty(); entries = reader.next_block()) {
            if (is_checked)
                take_part(entries);
            else
                count += entries.size();
        }
    }
    return count;
} catch (const io::ReadError& error) {
    refuse(path, error.what());
}

} // namespace zugwarp::device
