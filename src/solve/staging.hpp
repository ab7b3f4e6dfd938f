#pragma once

#include <memory>
#include <vector>

#include "grid/reach.hpp"
#include "lootpath/level.hpp"
#include "order/problem.hpp"

namespace lootpath {

/// A level as the searches see it. Only items that can matter to the rules or the goal become stops.
struct Stage {
    order::Problem problem;
    IdVector<StopId, Cell> cells;
    /// How long one of the problem's ticks is.
    Time grain;
    std::unique_ptr<Legs> legs;
};

/// With `reach`, what lies outside it is left out, unless it is required. A curve wants Goal::value_then_time.
/// The level and the budget must outlive the stage.
Stage stage_level(const Level& level, Goal goal, Budget& budget, const grid::Reach* reach = nullptr);

/// A route as the cells of Plan::path.
std::vector<Cell> expand(const Level& level, Stage& stage, const order::Route& route);

/// Whether the choice of walk can depend on what items are worth.
bool values_matter(const Level& level, Goal goal);

}  // namespace lootpath
