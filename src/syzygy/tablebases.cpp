#include "syzygy/tablebases.hpp"

#include "io/crc32.hpp"
#include "io/little_endian.hpp"
#include "io/text.hpp"
#include "syzygy/built_in.hpp"
#include "syzygy/material.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <sstream>
#include <thread>
#include <utility>

namespace zugwarp::syzygy {
namespace {

constexpr char folder_separator = std::filesystem::path::preferred_separator == '/' ? ':' : ';';

struct TableName {
    Kind kind;
    unsigned material;
};

std::optional<TableName> parse_name(const std::filesystem::path& file)
{
    const std::string extension = io::lower_case(file.extension().string());
    const std::optional<unsigned> material = parse_material(file.stem().string());
    if (!material || (extension != ".rtbw" && extension != ".rtbz"))
        return std::nullopt;
    return TableName{extension == ".rtbw" ? Kind::wdl : Kind::dtz, *material};
}

void on_all_cores(std::size_t count, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    const auto work_on = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t core = 1; core < std::min<std::size_t>(std::thread::hardware_concurrency(), count); ++core)
        helpers.push_back(std::async(std::launch::async, work_on));
    work_on();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace

Tablebases::Tablebases()
{
    add_built_in();
}

Tablebases::Tablebases(const std::filesystem::path& folders)
{
    std::istringstream list(folders.string());
    for (std::string entry; std::getline(list, entry, folder_separator);)
        if (const std::string_view folder = io::trimmed(entry); !folder.empty())
            add_folder(folder);
    if (files_ == 0 && complaints_.empty())
        throw std::runtime_error(folders.string() + ": there is no Syzygy table (*.rtbw)");
    add_built_in();
}

std::shared_ptr<const Tablebases> Tablebases::built_in()
{
    static const auto tablebases = std::make_shared<const Tablebases>();
    return tablebases;
}

std::shared_ptr<const Tablebases> Tablebases::open(const std::string& folders)
{
    try {
        return folders.empty() ? built_in() : std::make_shared<const Tablebases>(folders);
    } catch (const std::runtime_error& error) {
        throw std::invalid_argument(error.what());
    }
}

void Tablebases::add_folder(const std::filesystem::path& folder)
{
    if (!std::filesystem::is_directory(folder))
        throw std::runtime_error(folder.string() + ": no such folder");
    const std::filesystem::directory_iterator entries(folder);
    for (const std::filesystem::path& path : std::set<std::filesystem::path>(begin(entries), end(entries))) {
        const std::optional<TableName> name = parse_name(path);
        try {
            if (!name)
                continue;
            insist(std::filesystem::is_regular_file(path), "it is not a file");
            add(name->kind, std::make_unique<Table>(path, name->kind, name->material));
            ++files_;
        } catch (const std::runtime_error& reason) {
            complain(path.string(), reason.what());
        }
    }
}

void Tablebases::add_built_in()
{
    for (const auto& [file, bytes] : built_in_files()) {
        const auto [kind, material] = parse_name(file).value();
        add(kind, std::make_unique<Table>(file, bytes, kind, material));
    }
}

void Tablebases::add(Kind kind, std::unique_ptr<Table> table)
{
    const unsigned material = either_way(table->material());
    if (kind == Kind::wdl)
        most_men_ = std::max(most_men_, count_men(material));
    tables_.emplace(std::pair(kind, material), std::move(table));
}

void Tablebases::complain(const std::string& name, std::string_view reason) const
{
    const std::scoped_lock lock(mutex_);
    if (damaged_.insert(name).second)
        complaints_.push_back(fmt::format("{} is left out: {}", name, reason));
}

std::uint32_t Tablebases::fingerprint() const
{
    std::vector<std::byte> keys;
    for (const auto& [key, table] : tables_) {
        io::put<std::uint8_t>(keys, static_cast<int>(key.first));
        io::put<std::uint32_t>(keys, key.second);
    }
    return io::crc32(keys);
}

std::vector<std::string> Tablebases::take_complaints() const
{
    const std::scoped_lock lock(mutex_);
    return std::exchange(complaints_, {});
}

const Table* Tablebases::find(Kind kind, unsigned material) const
{
    const std::scoped_lock lock(mutex_);
    for (auto [entry, end] = tables_.equal_range({kind, either_way(material)}); entry != end; ++entry)
        if (!damaged_.contains(entry->second->name()))
            return entry->second.get();
    return nullptr;
}

bool Tablebases::with_table(Kind kind, unsigned material, const std::function<void(const Table&)>& read) const
{
    while (const Table* table = find(kind, material)) {
        try {
            read(*table);
            return true;
        } catch (const Damage& reason) {
            complain(table->name(), reason.what());
        }
    }
    return false;
}

std::vector<const Table*> Tablebases::choose(unsigned men, std::uint64_t bytes) const
{
    // A table is of use only with those that its captures lead to, so fewer men come first.
    std::set<std::tuple<unsigned, int, unsigned>> wanted;
    for (const auto& [key, table] : tables_)
        if (key.first == Kind::wdl && count_men(key.second) <= men)
            wanted.emplace(count_men(key.second), remoteness(key.second), key.second);

    const std::shared_ptr<const Tablebases> own = built_in();
    std::vector<const Table*> chosen;
    std::vector<std::size_t> unchecked;
    std::uint64_t bytes_over = 0;
    for (const auto& [count, rarity, material] : wanted) {
        const Table* table = find(Kind::wdl, material);
        if (table && !table->is_built_in() && table->bytes().size() <= bytes) {
            bytes -= table->bytes().size();
            unchecked.push_back(chosen.size());
        } else {
            const Table* stand_in = own->find(Kind::wdl, material);
            bytes_over += table && !stand_in ? table->bytes().size() : 0;
            table = stand_in;
        }
        chosen.push_back(table);
    }
    if (bytes_over != 0)
        complain(fmt::format("{} MiB of tables", (bytes_over >> 20) + 1),
                 "the search has no room for it on the device");
    on_all_cores(unchecked.size(), [&](std::size_t index) {
        const Table*& place = chosen[unchecked[index]];
        with_table(Kind::wdl, std::exchange(place, nullptr)->material(), [&](const Table& table) {
            table.check_whole();
            place = &table;
        });
    });
    std::erase(chosen, nullptr);
    return chosen;
}

} // namespace zugwarp::syzygy
