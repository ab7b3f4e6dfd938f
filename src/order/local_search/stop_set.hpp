#pragma once

#include <vector>

#include "model/stops.hpp"
#include "support/ids.hpp"

namespace lootpath::order::local {

/// A list of stops, each at most once.
class StopSet {
public:
    explicit StopSet(std::size_t stop_count) : is_in_(stop_count) {}

    void add(StopId stop) {
        if (is_in_[stop]) return;
        is_in_[stop] = true;
        stops_.push_back(stop);
    }
    StopId pop() {
        const StopId stop = stops_.back();
        stops_.pop_back();
        is_in_[stop] = false;
        return stop;
    }
    void clear() {
        while (!empty()) pop();
    }
    bool has(StopId stop) const { return is_in_[stop]; }
    bool empty() const { return stops_.empty(); }
    /// They may be put in another order.
    std::vector<StopId>& stops() { return stops_; }

private:
    IdVector<StopId, char> is_in_;
    std::vector<StopId> stops_;
};

}  // namespace lootpath::order::local
