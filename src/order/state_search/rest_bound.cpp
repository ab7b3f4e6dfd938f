#include "order/state_search/rest_bound.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace lootpath::order {

RestBound::RestBound(const Problem& problem, const Things& things, const Legs& legs, Budget& budget)
    : problem_(problem),
      things_(things),
      budget_(budget),
      count_(legs.stop_count()),
      open_ways_(legs.row(StopId::start), legs.row(StopId::start) + count_ * count_),
      penalties_(count_),
      total_value_(total_value(problem)) {
    for (const StopId door : ids(problem.stops)) {
        if (problem.stops[door].door == DoorId::none) continue;
        budget.charge(static_cast<Work>(count_ * count_));
        for (const StopId from : ids(problem.stops)) {
            const Ticks first = open_way(from, door);
            if (first >= never) continue;
            Ticks* row = &open_ways_[index(from) * count_];
            const Ticks* onward = &open_ways_[index(door) * count_];
            for (std::size_t to = 0; to < count_; ++to) row[to] = std::min(row[to], first + onward[to]);
        }
    }
    // Leaving out a required stop that is out of reach only weakens the bound, and keeps the sums finite.
    const bool can_finish = open_way(StopId::start, StopId::end) < never;
    for (const StopId stop : Ids<StopId>(count_, first_ordinary_stop)) {
        const Stop& what = problem.stops[stop];
        if (what.required && can_finish && open_way(StopId::start, stop) < never) required_.push_back(stop);
        if (!what.required && what.value > 0) optional_.push_back(stop);
    }
    branches_.emplace(required_, count_, [this](StopId a, StopId b) { return open_way(a, b); });
    needs_spanning_tree_ = !branches_->is_exact() || std::cmp_less(required_.size(), things.count());
    if (needs_spanning_tree_) tune_penalties();
}

void RestBound::tune_penalties() {
    left_ = required_;
    if (left_.size() < 4) return;
    constexpr int rounds = 40;
    constexpr double first_step_share = 0.4;
    constexpr double step_decay = 0.9;
    IdVector<StopId, double> exact(count_);
    IdVector<StopId, Ticks> best_penalties = penalties_;
    Ticks best = 0;
    double step = 0;
    for (int round = 0; round < rounds; ++round) {
        IdVector<StopId, int> degrees(count_);
        const StopId first = cheapest_link(StopId::start);
        ++degrees[first];
        const Ticks bound = open_way(StopId::start, first) + penalties_[first] + span(&degrees);
        if (bound > best) {
            best = bound;
            best_penalties = penalties_;
        }
        step = round == 0 ? first_step_share * static_cast<double>(bound) / static_cast<double>(left_.size())
                          : step * step_decay;
        for (const StopId stop : left_) {
            exact[stop] += step * (degrees[stop] - 2);
            penalties_[stop] = std::llround(exact[stop]);
        }
    }
    penalties_ = best_penalties;
}

// Relies on symmetric legs when `from` is the end.
StopId RestBound::cheapest_link(StopId from) const {
    return *std::ranges::min_element(left_, {}, [&](StopId to) { return open_way(from, to) + penalties_[to]; });
}

// Prim's algorithm.
Ticks RestBound::span(IdVector<StopId, int>* degrees) {
    struct Link {
        Ticks time;
        StopId outside;
        StopId inside;
    };
    budget_.charge(static_cast<Work>(left_.size() * left_.size()));
    std::array<Link, Things::most> links;
    std::size_t waiting = 0;
    for (const StopId stop : left_) links[waiting++] = {never, stop, StopId::none};
    const StopId last = cheapest_link(StopId::end);
    Ticks total = open_way(last, StopId::end) + penalties_[last];
    if (degrees != nullptr) ++(*degrees)[last];

    StopId joined = links[--waiting].outside;
    total -= 2 * penalties_[joined];
    while (waiting > 0) {
        const Ticks* row = &open_ways_[index(joined) * count_];
        const Ticks penalty = penalties_[joined];
        std::size_t nearest = 0;
        Ticks least = never;
        for (std::size_t at = 0; at < waiting; ++at) {
            Link& link = links[at];
            const Ticks time = row[index(link.outside)] + penalty + penalties_[link.outside];
            if (degrees != nullptr && time < link.time) link.inside = joined;
            link.time = std::min(link.time, time);
            nearest = link.time < least ? at : nearest;
            least = std::min(least, link.time);
        }
        joined = links[nearest].outside;
        total += least - 2 * penalties_[joined];
        if (degrees != nullptr) {
            ++(*degrees)[joined];
            ++(*degrees)[links[nearest].inside];
        }
        links[nearest] = links[--waiting];
    }
    return total;
}

void RestBound::hold(Mask held) {
    held_ = held;
    left_.clear();
    for (const StopId stop : required_) {
        if (things_.is_new(stop, held)) left_.push_back(stop);
    }
    if (left_.empty()) return;
    round_trip_ = branches_->round_trip(left_);
    if (needs_spanning_tree_) tree_ = span(nullptr);
}

Ticks RestBound::time_by_branches(StopId first) const {
    Ticks least = never;
    for (const StopId last : left_)
        least = std::min(least, open_way(StopId::end, last) - branches_->between(first, last));
    return round_trip_ + least;
}

Ticks RestBound::time_from(StopId stop) const {
    const Ticks straight = open_way(stop, StopId::end);
    if (left_.empty()) return straight;
    if (problem_.stops[stop].required)
        return std::max({straight, penalties_[stop] + tree_, time_by_branches(stop)});
    const StopId first = cheapest_link(stop);
    return std::max(straight, open_way(stop, first) + penalties_[first] + tree_);
}

Value RestBound::most_value(StopId stop, Ticks time) const {
    Value most = total_value_;
    for (const StopId other : optional_) {
        const bool too_far = time + open_way(stop, other) + open_way(other, StopId::end) > problem_.limit;
        if (too_far && things_.is_new(other, held_)) most -= problem_.stops[other].value;
    }
    return most;
}

}  // namespace lootpath::order
