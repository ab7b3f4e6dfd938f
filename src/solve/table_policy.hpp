#pragma once

#include "model/legs.hpp"
#include "solve/effort.hpp"

namespace lootpath {

/// Whether the full table of legs should be worked out before any search.
bool should_tabulate_first(const Legs& legs, Effort& effort);

/// Whether it is worth working out at all: it fits in memory, and leaves most of the effort for searching.
bool can_afford_table(const Legs& legs, Effort& effort);

}  // namespace lootpath
