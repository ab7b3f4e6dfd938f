#include "order/nearby.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <queue>

namespace lootpath::order {
namespace {

constexpr Work row_entry_work = 6;
constexpr Work frontier_work = 40;

}  // namespace

// Dijkstra over the lists of nearest stops.
std::vector<Neighbour> nearby(const Problem& problem, Legs& legs, Budget& budget, StopId from, std::size_t count,
                              const IsDoorOpen& is_open) {
    const auto nearest = [&](StopId stop) {
        if (legs.is_tabulated()) budget.charge(row_entry_work * std::ssize(problem.stops));
        return legs.nearest(stop, std::min(count, problem.stops.size()));
    };
    if (problem.doors.empty()) return nearest(from);
    using Entry = std::pair<Ticks, StopId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    boost::unordered_flat_map<StopId, Ticks> least{{from, -1}};
    const auto leave = [&](StopId stop, Ticks time) {
        for (const Neighbour& near : nearest(stop)) {
            budget.charge(frontier_work);
            Ticks& known = least.try_emplace(near.stop, never).first->second;
            if (time + near.time < known) frontier.emplace(known = time + near.time, near.stop);
        }
    };
    std::vector<Neighbour> found;
    for (leave(from, 0); !frontier.empty() && found.size() < count;) {
        const auto [time, stop] = frontier.top();
        frontier.pop();
        budget.charge(frontier_work);
        if (time > least[stop]) continue;
        found.push_back({stop, time});
        if (const DoorId door = problem.stops[stop].door; door != DoorId::none && is_open(door)) leave(stop, time);
    }
    return found;
}

}  // namespace lootpath::order
