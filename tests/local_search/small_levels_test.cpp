#include <gtest/gtest.h>

#include "lootpath/check.hpp"
#include "order/simple_bound.hpp"
#include "solve/solve_by.hpp"
#include "solve/staging.hpp"
#include "support/brute_force.hpp"
#include "support/random.hpp"
#include "support/random_levels.hpp"
#include "support/rounds.hpp"

namespace lootpath {
namespace {

SolveOptions for_work(std::int64_t microseconds, std::uint64_t seed = 0) {
    return {.timeout = std::nullopt, .work_limit = microseconds, .threads = 1, .seed = seed};
}

/// Expects every plan to be sound, and all but one in two hundred to be the best.
template <class MakeLevel>
void expect_nearly_always_best(int count, const MakeLevel& make_level) {
    int possible = 0;
    std::string missed;
    int misses = 0;
    for (int seed = 0; seed < count; ++seed) {
        const Level level = make_level(static_cast<std::uint64_t>(seed));
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + test::describe(level));
        const test::Truth truth = test::search_every_state(level);
        const Plan plan = solve_by(Method::local_search, level, for_work(2'000));
        test::expect_sound(level, truth, plan);
        if (truth.empty()) continue;
        ++possible;
        if (test::reaches_best(level, truth, plan)) continue;
        ++misses;
        missed += " " + std::to_string(seed);
    }
    EXPECT_GT(possible, count / 4);
    EXPECT_LE(misses * 200, possible) << "seeds" << missed;
    testing::Test::RecordProperty("missed",
                                  std::to_string(misses) + " of " + std::to_string(possible) + ":" + missed);
}

TEST(LocalSearch, ReachesTheOptimumOnMaps) {
    expect_nearly_always_best(test::rounds(600), [](std::uint64_t seed) { return test::random_level(seed); });
}

TEST(LocalSearch, ReachesTheOptimumAmongManyDoors) {
    const test::LevelRange range{
        .max_width = 10, .max_height = 4, .min_items = 6, .max_items = 9, .max_doors = 6, .max_kinds = 2};
    expect_nearly_always_best(test::rounds(400),
                              [&](std::uint64_t seed) { return test::random_level(seed, range); });
}

TEST(LocalSearch, ReachesTheOptimumOnTables) {
    expect_nearly_always_best(test::rounds(400),
                              [](std::uint64_t seed) { return test::random_table_level(seed, 10); });
}

TEST(LocalSearch, IsSoundWhereverItIsStopped) {
    Random random(1);
    int walks = 0;
    for (int seed = 0; seed < test::rounds(1500); ++seed) {
        const Level level =
            seed % 4 == 0 ? test::random_table_level(random.bits()) : test::random_level(random.bits());
        SCOPED_TRACE(test::describe(level));
        const Plan plan = solve_by(Method::local_search, level, for_work(random.between(0, 300), random.bits()));
        test::expect_sound(level, test::search_every_state(level), plan);
        walks += plan.status == Status::feasible ? 1 : 0;
    }
    EXPECT_GT(walks, 100);
}

}  // namespace
}  // namespace lootpath
