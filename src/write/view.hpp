#pragma once

// What the terminal drawing and the SVG picture both need to know about a map and a walk.

#include <span>
#include <string>
#include <vector>

#include "lootpath/level.hpp"
#include "lootpath/plan.hpp"

namespace lootpath::write {

/// Throws Error if the level is not valid, or the plan leaves its map or collects what it does not hold.
void require_drawable(const Level& level, const Plan& plan);

/// The rectangle of cells that is drawn.
struct View {
    Cell corner{};
    int width = 0;
    int height = 0;

    bool contains(Cell cell) const {
        return cell.x >= corner.x && cell.y >= corner.y && cell.x < corner.x + width && cell.y < corner.y + height;
    }
};

/// The whole map if it has at most `columns` × `rows` cells, and otherwise the part around the walk.
View view_of(const Terrain& terrain, std::span<const Cell> walk, int columns, int rows);
/// "x 10 to 50, y 0 to 30 of the 512x512 map", or nothing for the whole map.
std::string view_text(const Terrain& terrain, const View& view);

/// The walk, cut at each jump.
std::vector<std::span<const Cell>> stretches_of(const Level& level, std::span<const Cell> walk);

/// For each item, its place from 1 in the order of pick-ups, or 0 if it is left.
std::vector<std::size_t> pickup_numbers(const Level& level, const Plan& plan);

/// Whether a pick-up shows its number, when there is room for about `most` of `count`.
bool shows_number(std::size_t number, std::size_t count, std::size_t most);

}  // namespace lootpath::write
