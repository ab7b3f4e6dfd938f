#include <gtest/gtest.h>

#include <algorithm>

#include "lootpath/lootpath.hpp"
#include "support/brute_force.hpp"
#include "support/random.hpp"
#include "support/random_levels.hpp"
#include "support/rounds.hpp"

namespace lootpath {
namespace {

std::vector<Cell> damaged(std::vector<Cell> walk, Random& random) {
    const auto at = walk.begin() + random.below(std::ssize(walk));
    switch (random.below(3)) {
        case 0: walk.erase(at, at + 1 + random.below(walk.end() - at)); break;
        case 1: *at = {at->x + random.between(-1, 1), at->y + random.between(-1, 1)}; break;
        default: std::reverse(at, walk.end());
    }
    return walk;
}

// Cutting a best walk short nearly always breaks a rule. If the replay missed one, it would beat the true curve.
TEST(Damage, NoWalkThatPassesBeatsTheBruteForce) {
    int refused = 0;
    for (int seed = 0; seed < test::rounds(400); ++seed) {
        const Level level = seed % 4 == 0 ? test::random_table_level(seed) : test::random_level(seed);
        const Plan plan = solve(level);
        if (plan.path.empty()) continue;
        const test::Truth truth = test::search_every_state(level);
        Random random(seed);
        for (int attempt = 0; attempt < 40; ++attempt) {
            const Verdict verdict = check(level, damaged(plan.path, random));
            const auto as_good = [&](const CurvePoint& best) {
                return best.value >= verdict.value && best.time <= verdict.time;
            };
            refused += verdict.legal ? 0 : 1;
            ASSERT_TRUE(!verdict.legal || std::ranges::any_of(truth, as_good)) << test::describe(level);
        }
    }
    EXPECT_GT(refused, test::rounds(400));
}

TEST(Damage, WhatSolveWritesIsReadBackAsLegal) {
    for (int seed = 0; seed < test::rounds(400); ++seed) {
        const Level level = seed % 4 == 0 ? test::random_table_level(seed) : test::random_level(seed);
        const Plan plan = solve(level);
        const Answer answer = parse_answer(to_json(level, plan));
        ASSERT_EQ(answer.form == Answer::Form::none, plan.path.empty());
        if (!plan.path.empty()) {
            ASSERT_EQ(check_answer(level, answer).fault, "") << test::describe(level);
        }
    }
}

}  // namespace
}  // namespace lootpath
