#include "order/state_search/door_ways.hpp"

#include <algorithm>

namespace lootpath::order {

DoorWays::DoorWays(const Problem& problem, const Things& things, const Legs& legs) : things_(things), legs_(legs) {
    for (const StopId stop : ids(problem.stops)) {
        if (problem.stops[stop].door != DoorId::none) doors_.push_back(stop);
    }
}

std::span<const Ticks> DoorWays::times_from(StopId from, Mask held) {
    const std::span<const Ticks> direct(legs_.row(from), legs_.stop_count());
    if (doors_.empty()) return direct;

    times_.assign(direct.begin(), direct.end());
    before_.assign(direct.size(), from);
    unsettled_.clear();
    for (const StopId door : doors_) {
        if (door != from && things_.can_cross(door, held)) unsettled_.push_back(door);
    }
    while (!unsettled_.empty()) {
        const auto nearest = std::ranges::min_element(unsettled_, {}, [&](StopId door) { return times_[door]; });
        const StopId door = *nearest;
        if (times_[door] >= never) break;
        *nearest = unsettled_.back();
        unsettled_.pop_back();
        const Ticks* onward = legs_.row(door);
        for (const StopId to : ids(times_)) {
            if (times_[door] + onward[index(to)] >= times_[to]) continue;
            times_[to] = times_[door] + onward[index(to)];
            before_[to] = door;
        }
    }
    return times_;
}

Route DoorWays::connect(std::span<const StopId> visits) {
    if (doors_.empty()) return {visits.begin(), visits.end()};
    Route route{visits.front()};
    Mask held = 0;
    for (const StopId to : visits.subspan(1)) {
        const StopId from = route.back();
        held |= things_.gives(from);
        times_from(from, held);
        const auto joint = std::ssize(route);
        for (StopId stop = to; stop != from; stop = before_[stop]) route.insert(route.begin() + joint, stop);
    }
    return route;
}

}  // namespace lootpath::order
