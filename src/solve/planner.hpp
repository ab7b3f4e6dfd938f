#pragma once

#include "solve/effort.hpp"
#include "solve/solve_by.hpp"

namespace lootpath {

/// The plan for a valid level, with everything but the reason.
Plan make_plan(Method method, const Level& level, Effort& effort);

}  // namespace lootpath
