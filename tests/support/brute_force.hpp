#pragma once

#include <ostream>
#include <vector>

#include "lootpath/plan.hpp"

namespace lootpath {

inline void PrintTo(const Time& time, std::ostream* out) { *out << time.to_string(); }
inline void PrintTo(const CurvePoint& point, std::ostream* out) {
    *out << point.value << " in " << point.time.to_string();
}
inline void PrintTo(const Status& status, std::ostream* out) { *out << to_string(status); }

namespace test {

/// The true curve of a level, which answers every goal; empty if it is impossible.
using Truth = std::vector<CurvePoint>;

/// Dijkstra over (cell, items held, doors opened), or over (node, nodes visited) on a table. It shares only the
/// model with the solver. Up to 32 items and doors together, and slow past a dozen.
Truth search_every_state(const Level& level);

/// Expects that the walk is legal with the totals given, and that the status and bounds are true.
void expect_sound(const Level& level, const Truth& truth, const Plan& plan);
/// Expects as well that the plan is proved.
void expect_exact(const Level& level, const Truth& truth, const Plan& plan);
/// Whether the plan's walk is as good as the goal allows, proved or not.
bool reaches_best(const Level& level, const Truth& truth, const Plan& plan);

}  // namespace test
}  // namespace lootpath
