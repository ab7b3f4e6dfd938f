#pragma once

#include <optional>
#include <vector>

#include "lootpath/level.hpp"
#include "model/stops.hpp"
#include "support/budget.hpp"

namespace lootpath::grid {

struct QuickestWalk {
    /// In the level's grain; nothing if the level is impossible.
    std::optional<Ticks> time{};
    std::vector<Cell> cells{};
};

/// How many bits the search would need to tell what is held: one for each kind that matters and each required item.
/// Nothing if a door counts or spends its keys, or if cells × 2^bits is past what it can hold.
std::optional<int> kinds_search_bits(const Level& level);

/// The quickest legal walk, whatever it is worth, by A* over (cell, kinds held). Its cost does not depend on the
/// number of items: at most cells × 2^bits steps and bits of memory, and 8 bytes a step if the cells are wanted.
/// Throws Interrupted, and std::bad_alloc at the budget's memory limit.
QuickestWalk search_kinds(const Level& level, bool wants_cells, Budget& budget);

}  // namespace lootpath::grid
