#pragma once

#include <optional>

#include "solve/effort.hpp"
#include "solve/solve_by.hpp"
#include "solve/staging.hpp"

namespace lootpath {

/// With no more items than this, a table of legs is the quickest start, and shows what can be reached.
inline constexpr std::size_t few_items = 52;

/// Stages a level with only what can be reached, and tabulates its legs if that is cheap.
/// Nothing if the level is plainly impossible. Throws Interrupted.
std::optional<Stage> prepare(Method method, const Level& level, Goal goal, Effort& effort);

}  // namespace lootpath
