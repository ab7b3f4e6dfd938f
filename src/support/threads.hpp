#pragma once

#include <functional>

#include "support/budget.hpp"

namespace lootpath {

/// How many threads the budget allows. It asks the system, so call it only when the job is large.
int thread_count(const Budget& budget);

/// Runs `job(0, budget)` here, and `job(1..count-1, a worker's budget)` on as many threads as can be started;
/// so jobs should draw their tasks from a shared counter. If one throws, the others are interrupted and the
/// first exception is thrown here.
void run_on_threads(int count, Budget& budget, const std::function<void(int, Budget&)>& job);

}  // namespace lootpath
