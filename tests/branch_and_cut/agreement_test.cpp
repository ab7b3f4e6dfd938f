// Branch-and-cut, forced onto seeded levels, against plainer methods.
#include <gtest/gtest.h>

#include "solve/solve_by.hpp"
#include "support/brute_force.hpp"
#include "support/random.hpp"
#include "support/random_levels.hpp"
#include "support/rounds.hpp"

namespace lootpath::test {
namespace {

constexpr std::int64_t ample_work = 20'000'000;

Plan prove(const Level& level, std::int64_t work = ample_work) {
    return solve_by(Method::branch_and_cut, level, {.timeout = std::nullopt, .work_limit = work, .threads = 1});
}

template <class MakeLevel>
void expect_exact_on(int count, MakeLevel make_level) {
    for (int seed = 0; seed < rounds(count) && !testing::Test::HasFailure(); ++seed) {
        const Level level = make_level(seed);
        SCOPED_TRACE(testing::Message() << "seed " << seed << '\n' << describe(level));
        expect_exact(level, search_every_state(level), prove(level));
    }
}

/// Values that a double cannot tell apart.
Level with_huge_values(Level level, std::uint64_t seed) {
    Random random(seed);
    const Value base = max_total_value / static_cast<Value>(level.items.size() + 1);
    for (Item& item : level.items) item.value = random.chance(0.2) ? random.below(3) : base - random.below(3);
    level.rules.min_value = level.start && random.chance(0.3) ? base * random.between(1, 3) - random.below(6) : 0;
    return level;
}

/// Legs that differ by a millionth in a billion.
Level with_huge_times(Level level, std::uint64_t seed) {
    Random random(seed);
    const int size = level.table->size();
    const Time base = Time::whole(Table::max_leg_units - 1);
    std::vector<Time> times(static_cast<std::size_t>(size * size));
    for (int from = 0; from < size; ++from) {
        for (int to = 0; to < from; ++to) {
            const Time leg = (random.chance(0.9) ? base : Time()) + Time::from_ticks(2 * random.below(4));
            times[from * size + to] = times[to * size + from] = leg;
        }
    }
    level.table = std::make_shared<const Table>(size, std::move(times));
    if (level.rules.limit)
        level.rules.limit = Time::from_ticks(base.ticks() * random.between(1, size) + 2 * random.below(8));
    return level;
}

/// Jumps of a billion beside steps that differ by a millionth, and now and then one item that outweighs the rest.
Level with_wide_ranges(Level level, std::uint64_t seed) {
    Random random(seed);
    for (PortalNetwork& network : level.portals) network.jump = PortalNetwork::max_jump - random.below(2);
    level.rules.moves = 8;
    level.rules.diagonal = Time::whole(1) + Time::from_ticks(2);
    if (level.rules.limit && random.chance(0.5)) *level.rules.limit += Time::whole(PortalNetwork::max_jump);
    if (!level.items.empty() && random.chance(0.5)) level.items.back().value = max_total_value / 2;
    return level;
}

TEST(BranchAndCut, AgreesWithBruteForceOnMaps) {
    expect_exact_on(4000, [](int seed) { return random_level(seed); });
}

TEST(BranchAndCut, AgreesWithBruteForceOnTables) {
    expect_exact_on(1500, [](int seed) { return random_table_level(seed, 10); });
}

TEST(BranchAndCut, TellsHugeValuesApart) {
    expect_exact_on(200, [](int seed) { return with_huge_values(random_level(seed, {.min_items = 4}), seed); });
    expect_exact_on(100, [](int seed) { return with_huge_values(random_table_level(seed), seed); });
}

TEST(BranchAndCut, TellsHugeTimesApart) {
    expect_exact_on(100, [](int seed) { return with_huge_times(random_table_level(seed, 7), seed); });
}

TEST(BranchAndCut, CopesWithWideRanges) {
    expect_exact_on(400, [](int seed) { return with_wide_ranges(random_level(seed, {.min_items = 5}), seed); });
}

TEST(BranchAndCut, AgreesWithStateSearchOnLargerMaps) {
    constexpr LevelRange range{.max_width = 20, .max_height = 14, .min_items = 12, .max_items = 17, .max_kinds = 7};
    for (int seed = 0; seed < rounds(100) && !HasFailure(); ++seed) {
        const Level level = random_level(seed, range);
        SCOPED_TRACE(testing::Message() << "seed " << seed << '\n' << describe(level));
        const Curve truth = curve_by(Method::beam_search, level, {.timeout = std::nullopt, .threads = 1});
        ASSERT_TRUE(truth.status == Status::optimal || truth.status == Status::impossible);
        expect_exact(level, truth.points, prove(level));
    }
}

TEST(BranchAndCut, BoundsHoldWhereverItIsStopped) {
    int cut_short = 0;
    for (int seed = 0; seed < rounds(150) && !HasFailure(); ++seed) {
        const Level level = seed % 3 == 0 ? random_table_level(seed, 11) : random_level(seed, {12, 8, 6, 8});
        SCOPED_TRACE(testing::Message() << "seed " << seed << '\n' << describe(level));
        const Truth truth = search_every_state(level);
        Random random(seed);
        for (int work = random.between(20, 200);; work += random.between(1, work)) {
            const Plan plan = prove(level, work);
            expect_sound(level, truth, plan);
            if (plan.status == Status::optimal || plan.status == Status::impossible) break;
            ASSERT_LT(work, ample_work);
            ++cut_short;
        }
    }
    EXPECT_GT(cut_short, rounds(150));
}

}  // namespace
}  // namespace lootpath::test
