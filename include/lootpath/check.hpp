#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lootpath/level.hpp"
#include "lootpath/plan.hpp"

namespace lootpath {

/// What a replay found. The totals run up to the fault, if there is one.
struct Verdict {
    bool legal = false;
    /// The first rule that the walk breaks, in words.
    std::string fault{};
    /// The place in the walk of the cell where it breaks.
    std::optional<std::size_t> step{};
    Value value = 0;
    Time time{};
    std::vector<Pickup> collected{};
};

/// Replays a walk, given as in Plan::path, with code that shares only the model with the solver.
Verdict check(const Level& level, std::span<const Cell> walk);

}  // namespace lootpath
