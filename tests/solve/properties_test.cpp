#include <gtest/gtest.h>

#include <algorithm>

#include "lootpath/solve.hpp"
#include "support/brute_force.hpp"
#include "support/random_levels.hpp"
#include "support/rounds.hpp"

namespace lootpath::test {
namespace {

constexpr LevelRange past_brute_force{.max_width = 70, .max_height = 20, .min_items = 6, .max_items = 13};

/// Turned over its diagonal and then left to right.
Level turned(Level level) {
    const std::shared_ptr<const Terrain> old = level.terrain;
    level.terrain =
        std::make_shared<Terrain>(old->height(), old->width(), [&](int y, std::span<std::uint8_t> costs) {
            for (int x = 0; x < old->height(); ++x) costs[x] = old->cost({y, old->height() - 1 - x});
        });
    const auto turn = [&](Cell& cell) { cell = {old->height() - 1 - cell.y, cell.x}; };
    turn(*level.start);
    std::ranges::for_each(level.exits, turn);
    for (Item& item : level.items) turn(item.at);
    for (Door& door : level.doors) std::ranges::for_each(door.cells, turn);
    for (PortalNetwork& network : level.portals) std::ranges::for_each(network.cells, turn);
    return level;
}

TEST(Properties, MirroringChangesNothing) {
    for (int seed = 0; seed < rounds(300); ++seed) {
        const Level level = random_level(seed, past_brute_force);
        ASSERT_EQ(curve(turned(level)).points, curve(level).points) << describe(level);
    }
}

TEST(Properties, TheCurveGivesTheValueForEachLimitAndMoreTimeNeverLowersIt) {
    for (int seed = 0; seed < rounds(100); ++seed) {
        Level level = random_level(seed, past_brute_force);
        level.rules.goal = Goal::value;
        level.rules.limit.reset();
        std::optional<Value> before;
        for (const CurvePoint& point : curve(level).points) {
            if (point.time > Time()) {
                level.rules.limit = point.time - Time::from_ticks(1);
                ASSERT_EQ(solve(level).value, before) << describe(level);
            }
            level.rules.limit = point.time;
            ASSERT_EQ(solve(level).value, point.value) << describe(level);
            ASSERT_LT(before, point.value);
            before = point.value;
        }
    }
}

}  // namespace
}  // namespace lootpath::test
