// Positions go in and results come out in the same order. A thread for each device keeps it busy, whatever Python does,
// except that a batch which does not run ahead works only within `take`.
#pragma once

#include "result.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>
#include <thread>

namespace zugwarp::python {

/// For one caller at a time.
class Stream {
public:
    explicit Stream(std::vector<std::unique_ptr<device::Batch>> batches);

    /// How many more positions it should be given. One slow search holds up no device until this is 0.
    [[nodiscard]] std::size_t room() const;

    /// The positions that were added, and whose results have not been taken.
    [[nodiscard]] std::size_t pending() const;

    /// Whether it is as good as new.
    [[nodiscard]] bool is_idle() const;

    /// Whether any device works between the calls of `take`.
    [[nodiscard]] bool runs_ahead() const;

    /// An idle device starts at the next `take`, so that its first round is a full one.
    void add(Question question);

    /// The next results, if there are any within `patience`. Once a device has failed and the results before its first
    /// missing one have been taken, throws its error.
    std::vector<Result> take(std::chrono::milliseconds patience);

private:
    struct Job {
        Question question;
        std::optional<device::Answer> answer;
    };

    void feed(device::Batch& batch, const std::stop_token& stop);
    [[nodiscard]] bool has_result() const { return !jobs_.empty() && jobs_.front().answer; }

    std::vector<std::unique_ptr<device::Batch>> batches_;
    std::size_t capacity_;

    mutable std::mutex mutex_;
    std::condition_variable_any has_work_;
    std::condition_variable has_news_;
    std::deque<Job> jobs_;
    std::uint64_t taken_ = 0; ///< Jobs are numbered in the order of their coming, so this is the first one's number.
    std::uint64_t dealt_ = 0; ///< The first job that no device has had.
    std::exception_ptr error_;
    bool is_awaited_ = false;
    std::set<const device::Batch*> in_round_;

    std::vector<std::jthread> feeders_; ///< Last, so that they end first.
};

} // namespace zugwarp::python
