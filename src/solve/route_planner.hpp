#pragma once

#include "solve/effort.hpp"
#include "solve/solve_by.hpp"
#include "solve/staging.hpp"

namespace lootpath {

/// Plans by way of stops and legs: searches for the best route, and turns it and its bounds into a plan.
Plan plan_by_route(Method method, const Level& level, Stage stage, Effort& effort);

}  // namespace lootpath
