#pragma once

#include "order/problem.hpp"

namespace lootpath::order {

/// Empties the stops that have no leg from the start. For tabulated legs and no doors.
/// False if that leaves no legal route.
bool drop_unreachable(Problem& problem, const Legs& legs);

/// Marks as required each stop that is the only one of a kind that is needed.
void require_sole_holders(Problem& problem);

/// If nothing keeps a walk from taking all the value, then the best one does, and only the order is in question.
/// Marks all value as required in that case, and says so. Every stop with value must be within reach.
bool require_free_value(Problem& problem);

}  // namespace lootpath::order
