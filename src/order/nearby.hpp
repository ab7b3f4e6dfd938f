#pragma once

#include <functional>
#include <vector>

#include "order/problem.hpp"

namespace lootpath::order {

using IsDoorOpen = std::function<bool(DoorId)>;

/// As Legs::nearest, but the ways may lead through the doors that are open. It costs one Legs::nearest for
/// each door stop that it passes.
std::vector<Neighbour> nearby(const Problem& problem, Legs& legs, Budget& budget, StopId from, std::size_t count,
                              const IsDoorOpen& is_open);

inline bool any_door(DoorId) { return true; }

}  // namespace lootpath::order
