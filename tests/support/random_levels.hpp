#pragma once

#include <cstdint>
#include <string>

#include "lootpath/level.hpp"

namespace lootpath::test {

/// Each count is drawn at random up to its maximum.
struct LevelRange {
    int max_width = 8;
    int max_height = 6;
    int min_items = 0;
    int max_items = 7;
    int max_doors = 3;
    int max_kinds = 4;
};

/// A map that mixes every rule. About a third are impossible.
Level random_level(std::uint64_t seed, const LevelRange& range = {});

/// A tour or a set tour over a table that need not obey the triangle inequality.
Level random_table_level(std::uint64_t seed, int max_nodes = 8);

/// Everything about a level, for a failure's message.
std::string describe(const Level& level);

}  // namespace lootpath::test
