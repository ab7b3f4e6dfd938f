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

/// Throws the Error for a walk that is past the longest time that is given out.
[[noreturn]] void refuse_long_walk();
/// Refuses such a time.
Time in_level_time(Ticks ticks, Time grain);

}  // namespace lootpath
