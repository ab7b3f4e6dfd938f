#pragma once

#include <span>
#include <vector>

#include "write/svg/layout.hpp"

namespace lootpath::svg {

/// The corners of the lines to draw, with a jump between each line and the next.
struct Track {
    std::vector<std::vector<Point>> lines{};
    double stroke = 0;
    double corner_radius = 0;
};

/// Where a corridor is walked more than once, each pass keeps to its own lane on the right.
Track track_of_walk(const Level& level, const Layout& layout, std::span<const Cell> walk);
Track track_of_tour(const Level& level, const Layout& layout, std::span<const Cell> tour);

}  // namespace lootpath::svg
