#pragma once

#include <gtest/gtest.h>

#include "lootpath/lootpath.hpp"

namespace lootpath::test {

/// The plan of a given walk, so that what is written does not depend on which of equal walks the solver picks.
inline Plan plan_along(const Level& level, const std::vector<Cell>& walk) {
    const Verdict verdict = check(level, walk);
    EXPECT_EQ(verdict.fault, "");
    return {Status::optimal, verdict.value, verdict.time, verdict.value, verdict.time, walk, verdict.collected};
}

inline Plan plan_of_letters(const Level& level, std::string_view letters) {
    std::vector<Cell> walk = parse_answer(letters).walk;
    for (Cell& cell : walk) cell = {cell.x + level.start->x, cell.y + level.start->y};
    return plan_along(level, walk);
}

struct Walked {
    Level level;
    Plan plan;
};

/// One corridor that winds over the whole of a square map, with an item on every `spacing`th cell.
inline Walked winding_corridor(int side, std::size_t spacing) {
    Level level{.terrain = std::make_shared<Terrain>(side, side,
                                                     [&](int y, std::span<std::uint8_t> row) {
                                                         if (y % 2 == 0) std::fill(row.begin(), row.end(), 1);
                                                         (y % 4 == 1 ? row.back() : row.front()) = 1;
                                                     }),
                .start = Cell{0, 0}};
    level.rules.finish = Finish::anywhere;
    std::vector<Cell> walk;
    for (int y = 0; y + 1 < side; y += 2) {
        for (int x = 0; x < side; ++x) walk.push_back({y % 4 == 0 ? x : side - 1 - x, y});
        walk.push_back({walk.back().x, y + 1});
    }
    for (std::size_t at = spacing; at < walk.size(); at += spacing) level.items.push_back({walk[at], 1});
    return {level, plan_along(level, walk)};
}

}  // namespace lootpath::test
