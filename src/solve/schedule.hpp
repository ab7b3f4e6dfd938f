#pragma once

#include <functional>

#include "order/scoreboard.hpp"
#include "solve/effort.hpp"
#include "solve/solve_by.hpp"

namespace lootpath {

/// Divides the effort between the searches until the board is settled. Throws Interrupted when the effort is spent.
/// `before_long_search` is called once, if the first moments do not settle it.
void search_for_best(Method method, const order::Problem& problem, Legs& legs, order::Scoreboard& board,
                     Effort& effort, const std::function<void()>& before_long_search);

}  // namespace lootpath
