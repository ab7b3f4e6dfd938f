#pragma once

#include <cstdint>
#include <vector>

#include "grid/moves.hpp"

namespace lootpath::grid {

/// Counts that tell corridors from open ground. Doors count as floor.
struct Census {
    std::int64_t cells = 0;
    /// Pairs of cells that a step joins.
    std::int64_t steps = 0;

    /// How many steps could go before the map came apart, were it in one piece.
    std::int64_t loops() const { return steps - cells + 1; }
};

Census take_census(const Moves& moves);

/// For each cell of a row, sets bit i of `ways[offset]` if a step in direction i is allowed, and appends the
/// cells that have only one way. It may write on past the row, by less than Terrain::slack.
void find_ways(const Moves& moves, int y, std::uint8_t* ways, std::vector<Offset>& dead_ends);

}  // namespace lootpath::grid
