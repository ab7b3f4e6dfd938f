#pragma once

#include <vector>

#include "lootpath/check.hpp"
#include "solve/effort.hpp"
#include "solve/solve_by.hpp"

namespace lootpath {

/// The plan for a valid level, with everything but the reason.
Plan make_plan(Method method, const Level& level, Effort& effort);

Value value_of_everything(const Level& level);

/// Replays a walk that a search gave. Throws std::logic_error rather than let an illegal one out.
Verdict replay_own_walk(const Level& level, const std::vector<Cell>& walk);

}  // namespace lootpath
