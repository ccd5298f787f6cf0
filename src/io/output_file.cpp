#include "io/output_file.hpp"

#include "io/crc32.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>
#include <vector>

namespace zugwarp::io {
namespace {

namespace fs = std::filesystem;

fs::path draft_beside(const fs::path& target)
{
    constexpr std::size_t longest_name = 230; // Most file systems allow 255 bytes.
    std::string name = target.filename().string();
    if (name.size() > longest_name)
        name = fmt::format("{:08x}", crc32(std::as_bytes(std::span(name))));
    return target.parent_path() / (name + ".zugwarp-part");
}

void copy(const File& from, const File& to, std::uint64_t first, std::uint64_t end)
{
    from.seek(first);
    to.seek(first);
    std::vector<char> block(1 << 20);
    while (const std::size_t count = from.read({block.data(), std::min<std::uint64_t>(block.size(), end - first)})) {
        to.write({block.data(), count});
        first += count;
    }
}

/// If the work fails, the file gets back the size that it had.
void grow(const File& file, std::uint64_t size, const auto& work)
{
    try {
        work();
    } catch (const std::system_error&) {
        file.resize(size);
        file.seek(size);
        throw;
    }
}

} // namespace

void OutputFile::attempt(const auto& work) const
{
    try {
        work();
    } catch (const std::system_error& error) {
        throw WriteError(fmt::format("{}: cannot be written: {}", path_.string(), error.code().message()));
    }
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path))
{
    try {
        // Between the opening and the lock, the run that had the file may have replaced or removed it.
        do {
            std::error_code ignored;
            is_unused_ = !fs::exists(path_, ignored);
            file_ = File(path_, File::Access::write);
            is_regular_ = file_.is_regular();
            if (is_regular_ && !file_.try_lock())
                throw Refusal(fmt::format("{} is in use by another run", path_.string()));
        } while (is_regular_ && !file_.is_at(path_));
    } catch (const std::system_error& error) {
        throw Refusal(fmt::format("{}: cannot be written: {}", path_.string(), error.code().message()));
    }
    std::error_code nameless;
    target_ = fs::canonical(path_, nameless);
    if (nameless)
        target_ = path_;
    draft_path_ = draft_beside(target_);
    is_unused_ = is_unused_ && is_regular_ && size() == 0;
}

OutputFile::~OutputFile()
{
    if (draft_ && !keeps_draft_)
        remove(*draft_, draft_path_);
    if (is_unused_)
        remove(file_, target_);
}

void OutputFile::append(std::uint64_t kept_bytes)
{
    if (is_regular_)
        attempt([&] { start(file_, kept_bytes); });
    is_unused_ = false;
}

void OutputFile::replace(std::uint64_t kept_bytes)
{
    if (!is_regular_)
        return;
    attempt([&] {
        draft_.reset();
        if (kept_bytes == 0)
            fs::remove(draft_path_);
        draft_ = File(draft_path_, kept_bytes == 0 ? File::Access::create : File::Access::write);
        keeps_draft_ = kept_bytes > 0;
        can_rename_ = draft_->try_lock() && draft_->imitate(file_);
        start(*draft_, kept_bytes);
    });
}

void OutputFile::start(const File& file, std::uint64_t kept_bytes)
{
    if (file.size() != kept_bytes)
        file.resize(kept_bytes);
    file.seek(kept_bytes);
    end_ = kept_bytes;
}

void OutputFile::write(std::string_view bytes, std::string_view ending)
{
    const File& file = draft_ ? *draft_ : file_;
    const auto write_with_ending = [&] {
        if (ending.empty())
            return file.write(bytes);
        file.write(std::string(bytes).append(ending));
        file.seek(end_ + bytes.size());
    };
    attempt([&] { is_regular_ ? grow(file, end_, write_with_ending) : file.write(bytes); });
    end_ += bytes.size();
}

void OutputFile::commit()
{
    if (!draft_)
        return;
    attempt([&] {
        draft_->sync();
        if (!can_rename_ || !rename_draft()) {
            copy_draft_in();
            remove(*draft_, draft_path_);
        }
    });
    draft_.reset();
    is_unused_ = false;
}

/// False if the system forbids it, as for a file that is mounted into a container.
bool OutputFile::rename_draft()
{
    if (!File::moves_while_open) {
        file_ = {};
        draft_ = File();
    }
    std::error_code error;
    fs::rename(draft_path_, target_, error);
    if (!File::moves_while_open) {
        file_ = File(target_, File::Access::write);
        std::ignore = file_.try_lock();
    } else if (!error) {
        file_ = std::move(*draft_);
    }
    return !error;
}

// What lies beyond the old end goes first, so that a full disk is met while the old content is whole.
void OutputFile::copy_draft_in() const
{
    const File draft(draft_path_, File::Access::read);
    const std::uint64_t old_size = file_.size();
    if (end_ > old_size)
        grow(file_, old_size, [&] { copy(draft, file_, old_size, end_); });
    copy(draft, file_, 0, std::min(old_size, end_));
    file_.resize(end_);
    file_.sync();
}

void OutputFile::remove(File& file, const fs::path& path) noexcept
{
    std::error_code ignored;
    if (!File::moves_while_open)
        file = {};
    fs::remove(path, ignored);
}

bool is_same_file(const fs::path& first, const fs::path& second)
{
    std::error_code ignored;
    return fs::is_regular_file(first, ignored) && fs::equivalent(first, second, ignored);
}

} // namespace zugwarp::io
