#pragma once

#include <string>
#include <vector>

#include "write/svg/layout.hpp"
#include "write/svg/page.hpp"

namespace lootpath::svg {

/// The floor, the slow ground and the walls.
std::string ground(const Terrain& terrain, const Layout& layout);
std::vector<LegendEntry> ground_legend(const Terrain& terrain);

}  // namespace lootpath::svg
