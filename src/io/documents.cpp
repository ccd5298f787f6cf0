#include "io/documents.hpp"

#include <algorithm>

namespace zugwarp::io {
namespace {

constexpr std::size_t most_layers = 5;

/// What macOS adds to an archive.
bool is_metadata(const std::string& name)
{
    const std::string_view last = std::string_view(name).substr(name.rfind('/') + 1);
    return last.starts_with("._") || last == ".DS_Store";
}

} // namespace

Documents::Documents(std::string name, Stream stream, std::filesystem::path file) : file_(std::move(file))
{
    layers_.push_back({std::move(name), std::move(stream), nullptr});
}

Stream* Documents::next()
{
    for (;;) {
        Layer& layer = layers_.back();
        if (std::exchange(layer.is_new, false)) {
            if (!Archive::is_in(layer.stream))
                return &layer.stream;
            if (layers_.size() == most_layers)
                throw ReadError("its archives are nested too deeply");
            layer.archive = std::make_unique<Archive>(layer.stream, layers_.size() == 1 ? file_ : "");
        }
        std::optional<std::string> member = layer.archive ? layer.archive->next() : std::nullopt;
        if (!member && layers_.size() == 1)
            return nullptr;
        if (!member) {
            layers_.pop_back();
            continue;
        }
        if (*member == "[Content_Types].xml" || *member == "mimetype")
            throw ReadError("it is a spreadsheet or an office document: save it as CSV or as text");
        // The name goes to a terminal.
        std::ranges::replace_if(
            *member, [](unsigned char byte) { return byte < ' '; }, '?');
        if (!is_metadata(*member))
            layers_.push_back({member->empty() ? layer.name : layer.name + '/' + *member,
                               Stream(std::bind_front(&Archive::read, layer.archive.get())), nullptr});
    }
}

std::uint64_t Documents::bytes_read() const
{
    const Layer& input = layers_.front();
    return input.archive ? input.archive->bytes_read() : input.stream.taken();
}

} // namespace zugwarp::io
