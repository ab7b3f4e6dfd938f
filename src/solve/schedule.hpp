#pragma once

#include <functional>

#include "order/front.hpp"
#include "order/scoreboard.hpp"
#include "solve/effort.hpp"
#include "solve/solve_by.hpp"

namespace lootpath {

/// Whether the full table of legs should be worked out before any search.
bool should_tabulate_first(const Legs& legs, Effort& effort);

/// Divides the effort between the searches until the board is settled. Throws Interrupted when the effort is spent.
/// `before_long_search` is called once, if the first moments do not settle it.
void search_for_best(Method method, const order::Problem& problem, Legs& legs, order::Scoreboard& board,
                     Effort& effort, const std::function<void()>& before_long_search);

/// The same for a curve. True if the front is proved to be the whole of it.
bool search_for_curve(Method method, const order::Problem& problem, Legs& legs, order::Front& front,
                      Effort& effort);

}  // namespace lootpath
