#include "analysis/window.hpp"

namespace zugwarp::analysis {
namespace {

constexpr std::uint64_t ids_per_job = formats::MainLine::most_plies + 1;

} // namespace

bool Window::push(Record record)
{
    const std::size_t positions = record.positions();
    const std::size_t weight = record.weight();
    Job job{std::move(record), {std::vector<device::Answer>(positions)}, positions, weight, positions == 0};

    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [this] { return is_closed_ || weight_ < capacity_; });
    if (is_closed_)
        return false;
    weight_ += weight;
    unfinished_jobs_ += job.is_finished ? 0 : 1;
    flow_.positions_read += positions;
    flow_.bytes_read = job.record.bytes_read;
    jobs_.push_back(std::move(job));
    (positions > 0 ? has_work_ : has_results_).notify_all();
    return true;
}

void Window::end_input()
{
    const std::scoped_lock lock(mutex_);
    flow_.is_input_over = true;
    has_work_.notify_all();
    has_results_.notify_all();
}

bool Window::wait_for_work()
{
    std::unique_lock lock(mutex_);
    const auto has_work = [this] { return has_undealt() || !undealt_.empty(); };
    has_work_.wait(lock, [&] { return is_closed_ || has_work() || (flow_.is_input_over && unfinished_jobs_ == 0); });
    return !is_closed_ && has_work();
}

std::vector<Chunk> Window::deal(std::size_t positions)
{
    const std::scoped_lock lock(mutex_);
    std::vector<Chunk> chunks;
    job_to_deal_ = std::max(job_to_deal_, first_job_); // A job without positions need not wait to be passed.
    while (!is_closed_ && positions > 0 && has_undealt()) {
        const Record& record = jobs_[job_to_deal_ - first_job_].record;
        const std::size_t count = std::min(record.positions() - ply_to_deal_, positions);
        if (count > 0)
            chunks.push_back({&record, ply_to_deal_, ply_to_deal_ + count, job_to_deal_ * ids_per_job});
        positions -= count;
        positions_dealt_ += count;
        ply_to_deal_ += count;
        if (ply_to_deal_ == record.positions()) {
            ply_to_deal_ = 0;
            ++job_to_deal_;
        }
    }
    return chunks;
}

std::vector<DealtRecheck> Window::deal_rechecks(std::size_t most)
{
    const std::scoped_lock lock(mutex_);
    std::vector<DealtRecheck> dealt;
    while (!is_closed_ && dealt.size() < most && !undealt_.empty()) // The oldest job's first: the writer waits for it.
        dealt.push_back(undealt_.extract(undealt_.begin()).mapped());
    return dealt;
}

std::size_t Window::accept(std::vector<device::Answer> answers)
{
    std::unique_lock lock(mutex_);
    std::vector<std::uint64_t> answered_jobs;
    std::size_t positions = 0;
    for (device::Answer& answer : answers) {
        const auto recheck = asked_.extract(answer.id);
        const std::uint64_t number = recheck ? recheck.mapped().job : answer.id / ids_per_job;
        Job& job = jobs_.at(number - first_job_);
        device::Answer& place = recheck ? *recheck.mapped().place : job.searches.first.at(answer.id % ids_per_job);
        place = std::move(answer);
        positions += recheck ? 0 : 1;
        flow_.deeper_answered += recheck && recheck.mapped().is_deeper ? 1 : 0;
        if (--job.unanswered == 0)
            answered_jobs.push_back(number);
    }
    flow_.positions_answered += positions;
    follow_up(answered_jobs, lock);
    return positions;
}

/// Finishes each job, or asks its next round of questions.
void Window::follow_up(std::span<const std::uint64_t> answered_jobs, std::unique_lock<std::mutex>& lock)
{
    for (const std::uint64_t number : answered_jobs) {
        Job& job = jobs_[number - first_job_];
        std::vector<Recheck> open;
        if (has_rechecks_ && job.record.game()) {
            lock.unlock(); // No other thread touches a job that is neither asked about nor finished.
            open = open_rechecks(job.record, job.searches);
            lock.lock();
        }
        for (const Recheck& recheck : open) {
            const bool is_deeper = recheck.is_deeper();
            asked_.emplace(next_recheck_id_, Asked{number, &job.searches.place_for(recheck), is_deeper});
            undealt_.emplace(number, DealtRecheck{recheck, &job.record, next_recheck_id_++});
            flow_.deeper_asked += is_deeper ? 1 : 0;
        }
        job.unanswered = open.size();
        job.is_finished = open.empty();
        unfinished_jobs_ -= job.is_finished ? 1 : 0;
    }
    if (!answered_jobs.empty())
        has_work_.notify_all();
    if (has_finished_job())
        has_results_.notify_all();
}

std::optional<std::vector<Job>> Window::take(std::chrono::milliseconds patience)
{
    std::unique_lock lock(mutex_);
    const auto is_over = [this] { return is_closed_ || (flow_.is_input_over && jobs_.empty()); };
    has_results_.wait_for(lock, patience, [&] { return has_finished_job() || is_over(); });
    if (!has_finished_job() && error_)
        std::rethrow_exception(error_);
    if (!has_finished_job() && is_over())
        return std::nullopt;

    std::vector<Job> finished;
    for (; has_finished_job(); jobs_.pop_front(), ++first_job_) {
        weight_ -= jobs_.front().weight;
        finished.push_back(std::move(jobs_.front()));
    }
    has_room_.notify_all();
    return finished;
}

void Window::close(const std::exception_ptr& error)
{
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(is_closed_, true))
        error_ = error;
    for (std::condition_variable* condition : {&has_room_, &has_work_, &has_results_})
        condition->notify_all();
}

bool Window::is_closed() const
{
    const std::scoped_lock lock(mutex_);
    return is_closed_;
}

Flow Window::flow() const
{
    const std::scoped_lock lock(mutex_);
    return flow_;
}

} // namespace zugwarp::analysis
