#include <gtest/gtest.h>

#include <algorithm>

#include "lootpath/check.hpp"
#include "support/brute_force.hpp"

namespace lootpath::test {
namespace {

void expect_true_bounds(const Level& level, const Truth& truth, const Plan& plan) {
    if (plan.value_bound) {
        EXPECT_GE(*plan.value_bound, truth.back().value);
    }
    const Value worth = level.rules.goal == Goal::time ? 0 : plan.value.value_or(0);
    const auto quickest =
        std::ranges::find_if(truth, [&](const CurvePoint& point) { return point.value >= worth; });
    ASSERT_NE(quickest, truth.end());
    if (plan.time_bound) {
        EXPECT_LE(*plan.time_bound, quickest->time);
    }
}

}  // namespace

bool reaches_best(const Level& level, const Truth& truth, const Plan& plan) {
    if (truth.empty() || !plan.time) return truth.empty() && !plan.time;
    if (level.rules.goal == Goal::time) return plan.time == truth.front().time;
    return plan.value == truth.back().value && (level.rules.goal == Goal::value || plan.time == truth.back().time);
}

void expect_sound(const Level& level, const Truth& truth, const Plan& plan) {
    if (truth.empty()) {
        EXPECT_TRUE(plan.status == Status::impossible || plan.status == Status::unknown);
        return;
    }
    ASSERT_NE(plan.status, Status::impossible) << plan.reason;
    expect_true_bounds(level, truth, plan);
    if (plan.status == Status::unknown) return;

    const Verdict verdict = check(level, plan.path);
    ASSERT_TRUE(verdict.legal) << verdict.fault;
    EXPECT_EQ(plan.value, verdict.value);
    EXPECT_EQ(plan.time, verdict.time);
    ASSERT_TRUE(plan.value_bound && plan.time_bound);
    const bool value_met = level.rules.goal == Goal::time || plan.value == plan.value_bound;
    const bool time_met = level.rules.goal == Goal::value || plan.time == plan.time_bound;
    EXPECT_EQ(plan.status == Status::optimal, value_met && time_met);
}

void expect_exact(const Level& level, const Truth& truth, const Plan& plan) {
    expect_sound(level, truth, plan);
    EXPECT_EQ(plan.status, truth.empty() ? Status::impossible : Status::optimal);
    EXPECT_EQ(plan.reason.empty(), !truth.empty());
}

}  // namespace lootpath::test
