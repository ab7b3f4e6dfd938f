#pragma once

#include "order/scoreboard.hpp"

namespace lootpath::order {

/// Posts bounds that are always true and need no table: the cost is about two nearest stops for each stop.
/// If the board has a route, it also bounds the time for that route's value.
void post_simple_bounds(const Problem& problem, Legs& legs, Scoreboard& board, Budget& budget);

}  // namespace lootpath::order
