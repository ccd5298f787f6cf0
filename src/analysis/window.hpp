// The records between the reader and the writer. Their positions go to the devices and come back in any order.
#pragma once

#include "analysis/input.hpp"
#include "device/search/batch.hpp"

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>

namespace zugwarp::analysis {

struct Job {
    Record record;
    std::vector<device::Answer> answers; ///< By ply.
    std::size_t unanswered = 0;
    std::size_t weight = 0;
};

/// Some positions of one record, which stays in place until they are answered.
struct Chunk {
    const Record* record = nullptr;
    std::size_t first_ply = 0;
    std::size_t end_ply = 0;
    std::uint64_t base_id = 0; ///< A position's id is this plus its ply.
};

struct Flow {
    std::uint64_t positions_read = 0;
    std::uint64_t positions_answered = 0;
    std::uint64_t bytes_read = 0; ///< Of the whole input.
    bool is_input_over = false;
};

/// Every member may be called from any thread.
class Window {
public:
    /// Holds records up to this weight, and one more. The larger it is, the longer one slow search can be waited for
    /// before any device runs out of work.
    explicit Window(std::size_t capacity) : capacity_(capacity) {}

    /// Waits for room. False if the window has been closed.
    bool push(Record record);
    void end_input();

    /// At most `positions` that no device has had. With `waits` there are some, unless there will be no more.
    std::vector<Chunk> deal(std::size_t positions, bool waits);
    void accept(std::vector<device::Answer> answers);

    /// The answered records at the front, if there are any within `patience`; nothing once all have been taken.
    /// Throws the error that the window was closed with.
    std::optional<std::vector<Job>> take(std::chrono::milliseconds patience);

    /// Ends the reading and the dealing.
    void close(const std::exception_ptr& error = {});

    [[nodiscard]] bool is_closed() const;
    [[nodiscard]] Flow flow() const;

private:
    [[nodiscard]] bool has_finished_job() const { return !jobs_.empty() && jobs_.front().unanswered == 0; }

    mutable std::mutex mutex_;
    std::condition_variable has_room_;
    std::condition_variable has_work_;
    std::condition_variable has_results_;

    std::size_t capacity_;
    std::size_t weight_ = 0;
    std::deque<Job> jobs_;
    std::uint64_t first_job_ = 0; ///< Jobs are numbered in the order of their coming.
    std::uint64_t job_to_deal_ = 0;
    std::size_t ply_to_deal_ = 0;
    std::uint64_t positions_dealt_ = 0;
    Flow flow_;
    bool is_closed_ = false;
    std::exception_ptr error_;
};

} // namespace zugwarp::analysis
