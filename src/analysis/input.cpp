#include "analysis/input.hpp"

namespace zugwarp::analysis {

std::optional<Record> Input::next()
{
    if (ahead_.empty())
        return read();
    Record record = std::move(ahead_.front());
    ahead_.pop_front();
    return record;
}

std::optional<std::size_t> Input::look_ahead(std::size_t positions)
{
    constexpr std::size_t most_weight = 1 << 15;

    std::size_t found = 0;
    for (std::size_t index = 0, weight = 0; found < positions && weight < most_weight; ++index) {
        if (index == ahead_.size()) {
            std::optional<Record> record = read();
            if (!record)
                return found;
            ahead_.push_back(std::move(*record));
        }
        found += ahead_[index].positions();
        weight += ahead_[index].weight();
    }
    return std::nullopt;
}

std::optional<Record> Input::read()
{
    std::optional<Record> record = reader_->next();
    if (record && watcher_)
        watcher_(*record);
    return record;
}

} // namespace zugwarp::analysis
