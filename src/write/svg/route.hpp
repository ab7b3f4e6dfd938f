#pragma once

#include <string>

#include "write/svg/lanes.hpp"
#include "write/svg/page.hpp"

namespace lootpath::svg {

/// The walk's colour when `progress`, from 0 to 1, of it is done.
std::string route_colour(double progress);

/// Lines that change colour as they go, with arrowheads, and a dashed arc for each jump.
std::string route(const Track& track);
std::vector<LegendEntry> route_legend(const Track& track);

}  // namespace lootpath::svg
