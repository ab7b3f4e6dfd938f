#pragma once

#include <vector>

#include "lootpath/plan.hpp"
#include "write/svg/page.hpp"

namespace lootpath::svg {

/// Each sort of item by name, with its pick-up numbers and how many are left.
std::vector<LegendEntry> item_legend(const Level& level, const Plan& plan);
/// Each sort of door, and each portal network.
std::vector<LegendEntry> passage_legend(const Level& level);

}  // namespace lootpath::svg
