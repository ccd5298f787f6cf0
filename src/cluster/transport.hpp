// The little that Zugwarp asks of MPI. It lives in a module, so that the program starts where there is no MPI.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <vector>

namespace zugwarp::cluster {

using Bytes = std::vector<std::byte>;

struct Message {
    int from = 0;
    Bytes bytes;
};

/// A rank has failed or is lost, or MPI cannot be used. The message is fit to show to a user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// No member waits, since MPI would spin. Use it from one thread at a time, and end it on the one that made it.
class Transport {
public:
    virtual ~Transport() = default;

    [[nodiscard]] virtual int rank() const = 0;
    [[nodiscard]] virtual int size() const = 0;

    /// The bytes may leave only during later calls of `poll`.
    virtual void send(int to, Bytes bytes) = 0;
    [[nodiscard]] virtual bool is_sending() const = 0;

    /// The next message that has come in whole. Those of one sender keep their order.
    virtual std::optional<Message> poll() = 0;

    /// Every rank must `finish`, unless one has the launcher end them all by `abort`.
    virtual void finish() = 0;
    virtual void abort() = 0;
};

} // namespace zugwarp::cluster

/// The module's entry, which starts MPI. The number in its name changes with anything in this file.
extern "C" zugwarp::cluster::Transport* zugwarp_new_transport_1();
