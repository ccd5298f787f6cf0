#include "io/system/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <cerrno>
#include <clocale>

namespace zugwarp::io {
namespace {

using Handle = std::unique_ptr<archive, decltype(&archive_read_free)>;

/// Not "all", which would run other programs for some formats, and take some text for an archive.
Handle new_handle()
{
    Handle handle(archive_read_new(), archive_read_free);
    for (const auto support :
         {archive_read_support_filter_bzip2, archive_read_support_filter_compress, archive_read_support_filter_gzip,
          archive_read_support_filter_lz4, archive_read_support_filter_lzip, archive_read_support_filter_xz,
          archive_read_support_filter_zstd, archive_read_support_format_7zip, archive_read_support_format_rar,
          archive_read_support_format_rar5, archive_read_support_format_tar, archive_read_support_format_zip,
          archive_read_support_format_empty, archive_read_support_format_raw})
        support(handle.get());
    return handle;
}

la_ssize_t pull(archive* handle, void* source, const void** block)
{
    try {
        Stream& stream = *static_cast<Stream*>(source);
        const std::string_view bytes = stream.peek();
        stream.skip(bytes.size());
        *block = bytes.data();
        return std::ssize(bytes);
    } catch (const std::exception& error) {
        archive_set_error(handle, EIO, "%s", error.what());
        return ARCHIVE_FATAL;
    }
}

/// libarchive gives names in the thread's encoding, and drops those that it cannot write in it.
int next_header(archive* handle, archive_entry** entry)
{
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t before = uselocale(utf8);
    const int status = archive_read_next_header(handle, entry);
    uselocale(before);
    if (utf8 != nullptr)
        freelocale(utf8);
    return status;
}

} // namespace

struct Archive::State {
    Handle handle = new_handle();

    void check(bool is_good) const
    {
        const char* const cause = archive_error_string(handle.get());
        if (!is_good)
            throw ReadError(std::string("it cannot be unpacked: ") + (cause != nullptr ? cause : "it is damaged"));
    }
};

bool Archive::is_in(Stream& stream)
{
    constexpr std::size_t longest_signature = 14;
    const std::string_view start = stream.peek(longest_signature);
    const Handle handle = new_handle();
    archive_entry* entry = nullptr;
    return !start.empty() &&
           (archive_read_open_memory(handle.get(), start.data(), start.size()) != ARCHIVE_OK ||
            archive_read_next_header(handle.get(), &entry) != ARCHIVE_OK || archive_filter_count(handle.get()) > 1 ||
            archive_format(handle.get()) != ARCHIVE_FORMAT_RAW);
}

Archive::Archive(Stream& stream, const std::filesystem::path& file) : state_(std::make_unique<State>())
{
    archive* const handle = state_->handle.get();
    const int status = file.empty() ? archive_read_open(handle, &stream, nullptr, pull, nullptr)
                                    : archive_read_open_filename(handle, file.c_str(), Stream::block_size);
    state_->check(status == ARCHIVE_OK);
}

Archive::~Archive() = default;

std::optional<std::string> Archive::next()
{
    archive* const handle = state_->handle.get();
    for (archive_entry* entry = nullptr;;) {
        const int status = next_header(handle, &entry);
        if (status == ARCHIVE_EOF)
            return std::nullopt;
        state_->check(status == ARCHIVE_OK || status == ARCHIVE_WARN);
        if (archive_format(handle) == ARCHIVE_FORMAT_RAW)
            return "";
        const char* const name = archive_entry_pathname(entry);
        if (archive_entry_filetype(entry) == AE_IFREG)
            return name != nullptr ? name : "?";
    }
}

bool Archive::read(std::string& text)
{
    char block[Stream::block_size];
    const la_ssize_t count = archive_read_data(state_->handle.get(), block, sizeof block);
    state_->check(count >= 0);
    text.append(block, count);
    return count > 0;
}

std::uint64_t Archive::bytes_read() const
{
    return archive_filter_bytes(state_->handle.get(), -1);
}

} // namespace zugwarp::io
