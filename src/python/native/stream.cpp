#include "stream.hpp"

#include "in_parallel.hpp"

namespace zugwarp::python {
namespace {

constexpr std::size_t least_capacity = 1024;
constexpr std::size_t capacity_per_team = 32;
constexpr std::size_t most_taken = 1024; // So that the caller soon comes back to add more.
constexpr std::size_t results_per_thread = 128;

constexpr auto may_run_ahead = [](const auto& batch) { return batch->setup().runs_ahead; };

} // namespace

Stream::Stream(std::vector<std::unique_ptr<device::Batch>> batches)
    : batches_(std::move(batches)), capacity_(least_capacity)
{
    for (const std::unique_ptr<device::Batch>& batch : batches_) {
        capacity_ += capacity_per_team * batch->teams();
        feeders_.emplace_back([this, &batch](const std::stop_token& stop) {
            try {
                feed(*batch, stop);
            } catch (...) {
                const std::scoped_lock lock(mutex_);
                error_ = std::current_exception();
                in_round_.erase(batch.get());
                has_news_.notify_all();
            }
        });
    }
}

std::size_t Stream::room() const
{
    return capacity_ - std::min(capacity_, pending());
}

std::size_t Stream::pending() const
{
    const std::scoped_lock lock(mutex_);
    return jobs_.size();
}

bool Stream::is_idle() const
{
    const std::scoped_lock lock(mutex_);
    return jobs_.empty() && !error_;
}

bool Stream::runs_ahead() const
{
    return std::ranges::any_of(batches_, may_run_ahead);
}

void Stream::add(Question question)
{
    const std::scoped_lock lock(mutex_);
    jobs_.push_back({std::move(question), std::nullopt});
}

std::vector<Result> Stream::take(std::chrono::milliseconds patience)
{
    std::vector<Job> done;
    {
        std::unique_lock lock(mutex_);
        is_awaited_ = true;
        has_work_.notify_all();
        has_news_.wait_for(lock, patience, [this] { return has_result() || error_ || jobs_.empty(); });
        is_awaited_ = false;
        has_news_.wait(lock, [this] { return std::ranges::all_of(in_round_, may_run_ahead); });
        if (!has_result() && error_)
            std::rethrow_exception(error_);
        for (; has_result() && done.size() < most_taken; jobs_.pop_front(), ++taken_)
            done.push_back(std::move(jobs_.front()));
    }
    std::vector<Result> results(done.size());
    in_parallel(done.size(), results_per_thread,
                [&](std::size_t index) { results[index] = result_of(done[index].question, *done[index].answer); });
    return results;
}

void Stream::feed(device::Batch& batch, const std::stop_token& stop)
{
    const auto has_undealt = [this] { return dealt_ < taken_ + jobs_.size(); };
    const auto may_work = [&] {
        return (batch.pending() > 0 || has_undealt()) && (may_run_ahead(&batch) || (is_awaited_ && !has_result()));
    };
    std::unique_lock lock(mutex_);
    while (has_work_.wait(lock, stop, may_work) && !stop.stop_requested()) {
        in_round_.insert(&batch);
        // A job stays where it is until it has its answer.
        std::vector<std::pair<std::uint64_t, const chess::Game*>> games;
        for (const std::size_t room = batch.room(); games.size() < room && has_undealt(); ++dealt_)
            games.emplace_back(dealt_, &jobs_[dealt_ - taken_].question.game);
        lock.unlock();

        std::vector<device::Answer> answers;
        for (const auto& [number, game] : games) {
            if (game->position().has_legal_move())
                batch.add(number, *game);
            else
                answers.emplace_back().id = number;
        }
        std::ranges::move(batch.collect(), std::back_inserter(answers));

        lock.lock();
        for (device::Answer& answer : answers) {
            Job& job = jobs_.at(answer.id - taken_);
            job.answer = std::move(answer);
        }
        in_round_.erase(&batch);
        has_news_.notify_all();
    }
}

} // namespace zugwarp::python
