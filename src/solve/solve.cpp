#include "lootpath/solve.hpp"

#include "solve/planner.hpp"
#include "solve/reasons.hpp"

namespace lootpath {

Plan solve_by(Method method, const Level& level, const SolveOptions& options) {
    Effort effort(options);
    validate(level);
    Plan plan = make_plan(method, level, effort);
    if (plan.status == Status::impossible && !options.totals_only) plan.reason = explain_impossible(level, effort);
    return plan;
}

Plan solve(const Level& level, const SolveOptions& options) { return solve_by(Method::automatic, level, options); }

}  // namespace lootpath
