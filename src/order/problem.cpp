#include "order/problem.hpp"

#include <algorithm>

namespace lootpath::order {
namespace {

/// What a route has gathered so far.
class Haul {
public:
    explicit Haul(const Problem& problem)
        : problem_(problem),
          visited_(problem.stops.size()),
          opened_(problem.doors.size()),
          found_(problem.counts.size()),
          held_(problem.counts.size()) {}

    bool enter(StopId id) {
        if (visited_[id]) return problem_.shape == Shape::walk;
        const Stop& stop = problem_.stops[id];
        if (stop.door != DoorId::none && !open(stop.door)) return false;
        visited_[id] = true;
        value_ += stop.value;
        for (const auto& [kind, count] : stop.kinds) {
            if (found_[kind] && problem_.shape == Shape::ring) return false;
            if (!found_[kind] && problem_.counts[kind]) ++kinds_;
            found_[kind] = true;
            held_[kind] += count;
        }
        return true;
    }

    bool is_enough() const {
        for (const StopId id : ids(problem_.stops)) {
            if (problem_.stops[id].required && !visited_[id]) return false;
        }
        return value_ >= problem_.min_value && kinds_ >= problem_.kinds_needed;
    }

    Value value() const { return value_; }

private:
    bool open(DoorId door) {
        if (opened_[door]) return true;
        const Lock& lock = problem_.doors[door];
        if (held_[lock.key] < lock.needs) return false;
        if (lock.spends) held_[lock.key] -= lock.needs;
        opened_[door] = true;
        return true;
    }

    const Problem& problem_;
    IdVector<StopId, bool> visited_;
    IdVector<DoorId, bool> opened_;
    IdVector<KindId, bool> found_;
    IdVector<KindId, int> held_;
    Value value_ = 0;
    int kinds_ = 0;
};

}  // namespace

std::optional<Score> assess(const Problem& problem, Legs& legs, const Route& route) {
    if (route.size() < 2 || route.front() != StopId::start || route.back() != StopId::end) return std::nullopt;
    Haul haul(problem);
    const bool closes_ring = problem.shape == Shape::ring && route.size() > 3;
    Ticks time = closes_ring ? legs.between(route[route.size() - 2], route[1]) : 0;
    for (std::size_t at = 0; at + 1 < route.size(); ++at) {
        if (route[at] == StopId::end || !haul.enter(route[at])) return std::nullopt;
        time += legs.between(route[at], route[at + 1]);
        if (time > problem.limit) return std::nullopt;
    }
    if (!haul.is_enough()) return std::nullopt;
    return Score{haul.value(), time};
}

bool is_better(Goal goal, const Score& a, const Score& b) {
    if (goal != Goal::time && a.value != b.value) return a.value > b.value;
    return goal != Goal::value && a.time < b.time;
}

Value total_value(const Problem& problem) {
    Value total = 0;
    for (const Stop& stop : problem.stops) total += stop.value;
    return total;
}

}  // namespace lootpath::order
