// The records between the reader and the writer. Their positions go to the devices and come back in any order.
#pragma once

#include "analysis/input.hpp"
#include "analysis/review/recheck.hpp"

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <unordered_map>

namespace zugwarp::analysis {

struct Job {
    Record record;
    Searches searches;
    std::size_t unanswered = 0;
    std::size_t weight = 0;
    bool is_finished = false; ///< Nothing more is to be asked about it.
};

/// Some positions of one record, which stays in place until they are answered.
struct Chunk {
    const Record* record = nullptr;
    std::size_t first_ply = 0;
    std::size_t end_ply = 0;
    std::uint64_t base_id = 0; ///< A position's id is this plus its ply.
};

/// The same for one further search.
struct DealtRecheck : Recheck {
    const Record* record = nullptr;
    std::uint64_t id = 0;
};

struct Flow {
    std::uint64_t positions_read = 0;
    std::uint64_t positions_answered = 0;
    std::uint64_t deeper_asked = 0;
    std::uint64_t deeper_answered = 0;
    std::uint64_t bytes_read = 0; ///< Of the whole input.
    bool is_input_over = false;
};

/// Every member may be called from any thread.
class Window {
public:
    /// Holds records up to this weight, and one more. The larger it is, the longer one slow search can be waited for
    /// before any device runs out of work. With `rechecks`, a game stays until its doubtful moves are searched again.
    Window(std::size_t capacity, bool rechecks) : capacity_(capacity), has_rechecks_(rechecks) {}

    /// Waits for room. False if the window has been closed.
    bool push(Record record);
    void end_input();

    /// Waits until there is something to deal. False if there never will be.
    bool wait_for_work();

    /// At most `positions` that no device has had.
    std::vector<Chunk> deal(std::size_t positions);

    /// The same for the rechecks.
    std::vector<DealtRecheck> deal_rechecks(std::size_t most);

    /// Takes answers of any kind, and returns how many were the first of their positions.
    std::size_t accept(std::vector<device::Answer> answers);

    /// The answered records at the front, if there are any within `patience`; nothing once all have been taken.
    /// Throws the error that the window was closed with.
    std::optional<std::vector<Job>> take(std::chrono::milliseconds patience);

    /// Ends the reading and the dealing.
    void close(const std::exception_ptr& error = {});

    [[nodiscard]] bool is_closed() const;
    [[nodiscard]] Flow flow() const;

private:
    struct Asked {
        std::uint64_t job = 0;
        device::Answer* place = nullptr;
        bool is_deeper = false;
    };

    [[nodiscard]] bool has_finished_job() const { return !jobs_.empty() && jobs_.front().is_finished; }
    [[nodiscard]] bool has_undealt() const { return positions_dealt_ < flow_.positions_read; }
    void follow_up(std::span<const std::uint64_t> answered_jobs, std::unique_lock<std::mutex>& lock);

    mutable std::mutex mutex_;
    std::condition_variable has_room_;
    std::condition_variable has_work_;
    std::condition_variable has_results_;

    std::size_t capacity_;
    bool has_rechecks_;
    std::size_t weight_ = 0;
    std::deque<Job> jobs_;
    std::uint64_t first_job_ = 0; ///< Jobs are numbered in the order of their coming.
    std::uint64_t job_to_deal_ = 0;
    std::size_t ply_to_deal_ = 0;
    std::uint64_t positions_dealt_ = 0;
    std::size_t unfinished_jobs_ = 0;
    std::multimap<std::uint64_t, DealtRecheck> undealt_;      ///< The rechecks, by job.
    std::unordered_map<std::uint64_t, Asked> asked_;          ///< The unanswered rechecks, by id.
    std::uint64_t next_recheck_id_ = std::uint64_t{1} << 63U; ///< Beyond those of the positions.
    Flow flow_;
    bool is_closed_ = false;
    std::exception_ptr error_;
};

} // namespace zugwarp::analysis
