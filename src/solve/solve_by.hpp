#pragma once

#include "lootpath/solve.hpp"

namespace lootpath {

/// Users never pick a method; tests do, to compare each with a plainer one.
enum class Method { automatic, subset_dp, beam_search, kinds_search, local_search, branch_and_cut };

/// A method that does not fit the level leaves it `unknown`. The local search needs a work limit or a timeout.
Plan solve_by(Method method, const Level& level, const SolveOptions& options = {});
Curve curve_by(Method method, const Level& level, const SolveOptions& options = {});

}  // namespace lootpath
