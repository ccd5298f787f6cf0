// The only file that calls MPI.
#include "cluster/transport.hpp"

#include <mpi.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <list>
#include <string>

namespace zugwarp::cluster {
namespace {

void check(int status)
{
    if (status == MPI_SUCCESS)
        return;
    std::array<char, MPI_MAX_ERROR_STRING> text{};
    int length = 0;
    MPI_Error_string(status, text.data(), &length);
    throw Error("MPI failed: " + std::string(text.data(), length));
}

struct Transfer {
    Message message;
    MPI_Request request = MPI_REQUEST_NULL;

    bool is_done()
    {
        int done = 0;
        check(MPI_Test(&request, &done, MPI_STATUS_IGNORE));
        return done != 0;
    }
};

class MpiTransport : public Transport {
public:
    MpiTransport()
    {
        int threads = 0;
        check(MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &threads));
        if (threads < MPI_THREAD_SERIALIZED)
            throw Error("this MPI was built without support for threads");
        // By default an error would end the process, with its outputs unfinished.
        check(MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN));
        check(MPI_Comm_rank(MPI_COMM_WORLD, &rank_));
        check(MPI_Comm_size(MPI_COMM_WORLD, &size_));
    }

    [[nodiscard]] int rank() const override { return rank_; }
    [[nodiscard]] int size() const override { return size_; }
    [[nodiscard]] bool is_sending() const override { return !sending_.empty(); }

    void send(int to, Bytes bytes) override
    {
        auto& [message, request] = sending_.emplace_back(Transfer{{rank_, std::move(bytes)}});
        check(MPI_Isend(message.bytes.data(), static_cast<int>(message.bytes.size()), MPI_BYTE, to, 0, MPI_COMM_WORLD,
                        &request));
    }

    std::optional<Message> poll() override
    {
        sending_.remove_if([](Transfer& transfer) { return transfer.is_done(); });
        // A probe that finds nothing is what makes Open MPI read its sockets, so only a second one finds what was
        // there.
        for (int misses = 0; misses < 2;)
            misses += start_receiving() ? 0 : 1;

        // A message that a dead rank has left half sent must hold up no other rank's.
        std::vector<int> held_up;
        for (auto transfer = receiving_.begin(); transfer != receiving_.end(); ++transfer) {
            if (std::ranges::count(held_up, transfer->message.from) == 0 && transfer->is_done()) {
                Message message = std::move(transfer->message);
                receiving_.erase(transfer);
                return message;
            }
            held_up.push_back(transfer->message.from);
        }
        return std::nullopt;
    }

    void finish() override { MPI_Finalize(); }
    void abort() override { MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE); }

private:
    bool start_receiving()
    {
        int found = 0;
        MPI_Message match{};
        MPI_Status status{};
        check(MPI_Improbe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &found, &match, &status));
        if (found == 0)
            return false;
        int length = 0;
        check(MPI_Get_count(&status, MPI_BYTE, &length));
        auto& [message, request] = receiving_.emplace_back(Transfer{{status.MPI_SOURCE, Bytes(length)}});
        check(MPI_Imrecv(message.bytes.data(), length, MPI_BYTE, &match, &request));
        return true;
    }

    int rank_ = 0;
    int size_ = 1;
    std::list<Transfer> sending_;
    std::list<Transfer> receiving_;
};

} // namespace
} // namespace zugwarp::cluster

zugwarp::cluster::Transport* zugwarp_new_transport_1()
{
    return new zugwarp::cluster::MpiTransport;
}
