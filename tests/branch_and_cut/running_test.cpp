// How the search behaves as a part of the solver: in slices, with little memory, and on levels of some size.
#include <gtest/gtest.h>

#include <algorithm>

#include "order/branch_and_cut/branch_and_cut.hpp"
#include "solve/solve_by.hpp"
#include "solve/staging.hpp"
#include "support/brute_force.hpp"
#include "support/random.hpp"

namespace lootpath::test {
namespace {

/// Orienteering among random points in a square.
Level scattered_tour(int nodes, int limit) {
    Random random(nodes);
    Level level;
    std::vector<Table::Point> points;
    for (int node = 0; node < nodes; ++node) {
        points.push_back({1000 * random.fraction(), 1000 * random.fraction()});
        level.items.push_back({.at = {node, 0}, .value = random.between(1, 100)});
    }
    level.table = std::make_shared<const Table>(Table::Metric::euclidean, std::move(points));
    level.start = Cell{0, 0};
    level.rules = {.goal = Goal::value, .limit = Time::whole(limit), .finish = Finish::start};
    return level;
}

/// A required dot on every cell that is no wall.
template <class IsWall>
Level dotted(int width, int height, Finish finish, IsWall is_wall) {
    Level level;
    level.terrain = std::make_shared<const Terrain>(width, height, [&](int y, std::span<std::uint8_t> costs) {
        for (int x = 0; x < width; ++x) {
            if (is_wall(x, y)) continue;
            costs[x] = 1;
            level.items.push_back({.at = {x, y}, .required = true});
        }
    });
    level.start = Cell{0, 0};
    level.rules.finish = finish;
    return level;
}

struct Rig {
    explicit Rig(const Level& level, const Budget::Limits& limits = {})
        : budget(limits), stage(stage_level(level, level.rules.goal, budget)), board(stage.problem) {
        stage.legs->tabulate();
    }
    order::BranchAndCut search(order::OnHint on_hint = {}) {
        return {stage.problem, *stage.legs, board, budget, std::move(on_hint)};
    }

    Budget budget;
    Stage stage;
    order::Scoreboard board;
};

TEST(Running, SlicesChangeNothing) {
    const Level level = scattered_tour(50, 2500);
    Rig whole(level);
    EXPECT_FALSE(whole.search().run(endless_work));
    Rig sliced(level);
    order::BranchAndCut search = sliced.search();
    std::vector<Value> bounds;
    while (search.run(millisecond_of_work)) bounds.push_back(sliced.board.value_bound());

    EXPECT_TRUE(sliced.board.is_settled());
    EXPECT_EQ(sliced.board.best()->route, whole.board.best()->route);
    EXPECT_EQ(sliced.budget.spent(), whole.budget.spent());
    EXPECT_NEAR(std::ssize(bounds), static_cast<double>(sliced.budget.spent()) / millisecond_of_work, 10);
    EXPECT_GT(std::unique(bounds.begin(), bounds.end()) - bounds.begin(), 3) << "the bound should fall by degrees";
}

TEST(Running, HintsAreSolutionsOfTheRelaxation) {
    const Level level = scattered_tour(30, 2000);
    Rig rig(level);
    int hints = 0;
    rig.search([&](std::span<const order::LegUse> hint) {
           double time = 0;
           for (const auto& [from, to, share] : hint) time += share * rig.stage.legs->between(from, to);
           EXPECT_LE(time, rig.stage.problem.limit + 0.01);
           EXPECT_GT(time, 0);
           ++hints;
       })
        .run(endless_work);
    EXPECT_GT(hints, 1);
}

TEST(Running, GoesDepthFirstOrGivesUpWhenMemoryIsShort) {
    const Level level = scattered_tour(50, 2500);
    Rig ample(level);
    ample.search().run(endless_work);
    const Value best = ample.board.value_bound();

    Rig tight(level, {.bytes = 500'000});
    tight.search().run(endless_work);
    EXPECT_TRUE(tight.board.is_settled());
    EXPECT_EQ(tight.board.value_bound(), best);

    Rig starved(level, {.bytes = 20'000});
    EXPECT_FALSE(starved.search().run(endless_work));
    EXPECT_FALSE(starved.board.is_settled());
    EXPECT_GE(starved.board.value_bound(), best);
}

TEST(Running, StopsWithinAPivotOfItsLimit) {
    const Level level = scattered_tour(400, 7000);
    for (const Work limit : {30 * millisecond_of_work, 70 * millisecond_of_work, 150 * millisecond_of_work}) {
        Rig rig(level, {.work = limit});
        EXPECT_THROW(rig.search().run(endless_work), Interrupted);
        EXPECT_LT(rig.budget.spent(), limit + 3 * millisecond_of_work);
    }
}

void expect_proved_in(const Level& level, int time) {
    const Plan plan = solve_by(Method::branch_and_cut, level, {.timeout = std::nullopt, .work_limit = 5'000'000});
    EXPECT_EQ(plan.status, Status::optimal);
    EXPECT_EQ(plan.time, Time::whole(time));
}

TEST(Running, ARoundOfAnOddRoomTakesAStepMore) {
    expect_proved_in(dotted(9, 9, Finish::start, [](int, int) { return false; }), 9 * 9 + 1);
}

TEST(Running, ACombIsWalkedTwiceButForItsLongestWay) {
    const Level comb = dotted(31, 12, Finish::anywhere, [](int x, int y) { return y > 0 && x % 2 == 1; });
    expect_proved_in(comb, 2 * (static_cast<int>(comb.items.size()) - 1) - (30 + 11));
}

// The relaxation without parity walks each corridor once.
TEST(Running, OneOfThreeCorridorsIsWalkedTwice) {
    const Level theta = dotted(60, 5, Finish::start, [](int x, int y) { return y % 2 == 1 && x > 0 && x < 59; });
    expect_proved_in(theta, 2 * (59 + 4) + 2 * (59 - 1));
}

}  // namespace
}  // namespace lootpath::test
