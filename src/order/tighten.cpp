#include "order/tighten.hpp"

#include <algorithm>

namespace lootpath::order {

bool drop_unreachable(Problem& problem, const Legs& legs) {
    for (const StopId id : ids(problem.stops)) {
        if (legs.row(StopId::start)[index(id)] < never) continue;
        if (id == StopId::end || problem.stops[id].required) return false;
        problem.stops[id] = {};
    }
    return true;
}

void require_sole_holders(Problem& problem) {
    if (problem.kinds_needed == 0 || problem.shape == Shape::ring) return;
    IdVector<KindId, int> holders(problem.counts.size());
    for (const Stop& stop : problem.stops) {
        for (const Holding& holding : stop.kinds) holders[holding.kind] += problem.counts[holding.kind] ? 1 : 0;
    }
    if (std::ranges::count_if(holders, [](int count) { return count > 0; }) > problem.kinds_needed) return;
    for (Stop& stop : problem.stops) {
        for (const Holding& holding : stop.kinds) stop.required = stop.required || holders[holding.kind] == 1;
    }
}

bool require_free_value(Problem& problem) {
    const bool is_free = problem.goal != Goal::time && problem.shape == Shape::walk && problem.limit == never - 1 &&
                         std::ranges::none_of(problem.doors, &Lock::spends);
    if (!is_free) return false;
    for (Stop& stop : problem.stops) stop.required = stop.required || stop.value > 0;
    return true;
}

}  // namespace lootpath::order
