// The plain files in an input: itself, or all that it holds if it is compressed or an archive.
#pragma once

#include "io/system/archive.hpp"

#include <deque>

namespace zugwarp::io {

class Documents {
public:
    /// `file` is as for an `Archive`.
    Documents(std::string name, Stream stream, std::filesystem::path file = {});

    /// The next one's bytes, which last until the next call; null after the last. Throws a `ReadError`.
    Stream* next();

    /// Of the current one, as in "twic.zip/twic1500.pgn".
    [[nodiscard]] const std::string& name() const { return layers_.back().name; }

    /// Whether the current one is in an archive, where files of any kind may lie beside it.
    [[nodiscard]] bool is_member() const { return name() != layers_.front().name; }

    /// Of the input itself.
    [[nodiscard]] std::uint64_t bytes_read() const;

private:
    struct Layer {
        std::string name;
        Stream stream;
        std::unique_ptr<Archive> archive; ///< What the stream holds, if the next layer is from it.
        bool is_new = true;
    };

    std::deque<Layer> layers_;
    std::filesystem::path file_;
};

} // namespace zugwarp::io
