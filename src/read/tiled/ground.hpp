#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "lootpath/terrain.hpp"
#include "read/tile.hpp"

namespace lootpath::read::tiled {

/// Walls and costs while rules are laid. Each cell remembers which rule set it, and keeps the latest, so a layer
/// is decoded once for all the rules and the layers may come in any order.
class Ground {
public:
    static constexpr std::size_t max_rules = 10'000;

    /// A rule's place, counted from 1, above what it sets; 0 sets nothing. The greater of two is the one that wins.
    struct Coat {
        std::uint16_t wall = 0;
        std::uint32_t cost = 0;

        void add(std::size_t rule, const Tile& tile);
    };

    Ground(int width, int height);

    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_; }

    /// Cells off the map are left out.
    void paint(Cell first, int count, Coat coat) {
        const int end = std::min(first.x + count, width_);
        first.x = std::max(first.x, 0);
        if (!contains(first)) return;
        const auto raise = [&](auto* cells, auto word) {
            for (int at = 0; at < end - first.x; ++at) cells[at] = std::max(cells[at], word);
        };
        if (coat.wall != 0) raise(&walls_[offset(first)], coat.wall);
        if (coat.cost == 0) return;
        if (costs_.empty()) costs_.resize(walls_.size());
        raise(&costs_[offset(first)], coat.cost);
    }

    /// Makes a cell floor, whatever any rule says.
    void open(Cell cell) { walls_[offset(cell)] = 0; }
    /// Whether the last word on a cell is is = "floor", from a rule after `rule`.
    bool is_cleared_after(Cell cell, std::size_t rule) const;

    std::shared_ptr<const Terrain> terrain() const;

private:
    std::size_t offset(Cell cell) const { return static_cast<std::size_t>(cell.y) * width_ + cell.x; }

    int width_;
    int height_;
    std::vector<std::uint16_t> walls_;
    /// Empty until a rule sets a cost.
    std::vector<std::uint32_t> costs_;
};

}  // namespace lootpath::read::tiled
