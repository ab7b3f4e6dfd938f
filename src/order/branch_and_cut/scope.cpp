#include "order/branch_and_cut/scope.hpp"

#include <algorithm>

namespace lootpath::order::proof {

std::vector<Scope> whole_scopes(const Problem& problem) {
    if (problem.shape != Shape::ring) return {Scope{}};
    IdVector<KindId, std::vector<Scope>> by_kind(problem.counts.size());
    for (const StopId stop : Ids<StopId>(problem.stops.size(), first_ordinary_stop)) {
        by_kind[problem.stops[stop].kinds.front().kind].push_back({.root = stop});
    }
    std::erase_if(by_kind, [](const auto& scopes) { return scopes.empty(); });
    if (by_kind.empty()) return {};
    return *std::ranges::min_element(by_kind, {}, [](const auto& scopes) { return scopes.size(); });
}

std::vector<Scope> split_scope(const Problem& problem, const Legs& legs, const Scope& scope) {
    const std::size_t count = scope.openings.size();
    const IdVector<DoorId, bool> open = doors_opened(problem, scope, count);
    const std::vector<StopId> within = stops_within(problem, legs, scope.root, open);
    std::vector<Scope> parts{{scope.root, scope.openings, false}};
    for (const StopId cell : ids(problem.stops)) {
        const DoorId door = problem.stops[cell].door;
        if (door == DoorId::none || open[door]) continue;
        const Lock& lock = problem.doors[door];
        int keys = -keys_spent(problem, scope, count, lock.key);
        for (const StopId stop : within) keys += held_at(problem.stops[stop], lock.key);
        const auto leads_there = [&](StopId from) { return legs.row(cell)[index(from)] <= problem.limit; };
        if (keys < lock.needs || std::ranges::none_of(within, leads_there)) continue;
        parts.push_back(scope);
        parts.back().openings.push_back(cell);
    }
    return parts;
}

IdVector<DoorId, bool> doors_opened(const Problem& problem, const Scope& scope, std::size_t count) {
    IdVector<DoorId, bool> open(problem.doors.size());
    for (std::size_t at = 0; at < count; ++at) open[problem.stops[scope.openings[at]].door] = true;
    return open;
}

std::vector<StopId> stops_within(const Problem& problem, const Legs& legs, StopId root,
                                 const IdVector<DoorId, bool>& open) {
    std::vector<StopId> unseen;
    for (const StopId stop : Ids<StopId>(problem.stops.size(), first_ordinary_stop)) {
        const DoorId door = problem.stops[stop].door;
        if (stop != root && (door == DoorId::none || open[door])) unseen.push_back(stop);
    }
    std::vector<StopId> within{root};
    for (std::size_t at = 0; at < within.size() && !unseen.empty(); ++at) {
        const Ticks* const row = legs.row(within[at]);
        const auto reached = std::stable_partition(unseen.begin(), unseen.end(),
                                                   [&](StopId stop) { return row[index(stop)] > problem.limit; });
        within.insert(within.end(), reached, unseen.end());
        unseen.erase(reached, unseen.end());
    }
    return within;
}

int held_at(const Stop& stop, KindId kind) {
    const auto holding = std::ranges::find(stop.kinds, kind, &Holding::kind);
    return holding == stop.kinds.end() ? 0 : holding->count;
}

int keys_spent(const Problem& problem, const Scope& scope, std::size_t count, KindId kind) {
    int spent = 0;
    for (std::size_t at = 0; at < count; ++at) {
        const Lock& lock = problem.doors[problem.stops[scope.openings[at]].door];
        if (lock.spends && lock.key == kind) spent += lock.needs;
    }
    return spent;
}

}  // namespace lootpath::order::proof
