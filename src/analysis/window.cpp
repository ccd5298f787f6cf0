#include "analysis/window.hpp"

namespace zugwarp::analysis {
namespace {

constexpr std::uint64_t ids_per_job = formats::MainLine::most_plies + 1;

} // namespace

bool Window::push(Record record)
{
    const std::size_t positions = record.positions();
    const std::size_t weight = record.weight();
    Job job{std::move(record), std::vector<device::Answer>(positions), positions, weight};

    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [this] { return is_closed_ || weight_ < capacity_; });
    if (is_closed_)
        return false;
    weight_ += weight;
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

std::vector<Chunk> Window::deal(std::size_t positions, bool waits)
{
    std::unique_lock lock(mutex_);
    const auto has_undealt = [this] { return positions_dealt_ < flow_.positions_read; };
    if (waits)
        has_work_.wait(lock, [&] { return is_closed_ || flow_.is_input_over || has_undealt(); });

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

void Window::accept(std::vector<device::Answer> answers)
{
    const std::scoped_lock lock(mutex_);
    for (device::Answer& answer : answers) {
        Job& job = jobs_.at(answer.id / ids_per_job - first_job_);
        job.answers.at(answer.id % ids_per_job) = std::move(answer);
        --job.unanswered;
    }
    flow_.positions_answered += answers.size();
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
