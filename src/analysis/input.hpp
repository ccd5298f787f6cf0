// The records to analyse, with those that were read before their turn.
#pragma once

#include "formats/reader.hpp"

#include <deque>
#include <functional>

namespace zugwarp::analysis {

using formats::Record;

class Input {
public:
    explicit Input(std::unique_ptr<formats::Reader> reader) : reader_(std::move(reader)) {}

    /// As from the reader.
    std::optional<Record> next();

    /// Shows `watcher` each record that is read from now on, on the thread that reads.
    void watch(std::function<void(const Record&)> watcher) { watcher_ = std::move(watcher); }

    /// Makes this the next record again.
    void put_back(Record record) { ahead_.push_front(std::move(record)); }

    /// Reads on until this many positions are waiting, memory allowing. Returns how many are, if that is all of them.
    std::optional<std::size_t> look_ahead(std::size_t positions);

    /// The records met so far, of any shard.
    [[nodiscard]] std::uint64_t records() const { return reader_->records(); }

private:
    std::optional<Record> read();

    std::unique_ptr<formats::Reader> reader_;
    std::deque<Record> ahead_;
    std::function<void(const Record&)> watcher_;
};

} // namespace zugwarp::analysis
