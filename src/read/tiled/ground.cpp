#include "read/tiled/ground.hpp"

namespace lootpath::read::tiled {
namespace {

constexpr unsigned wall_bit = 1;
constexpr int cost_bits = 8;

}  // namespace

void Ground::Coat::add(std::size_t rule, const Tile& tile) {
    if (tile.is == Tile::Is::wall || tile.is == Tile::Is::floor)
        wall = static_cast<std::uint16_t>((rule + 1) << 1 | (tile.is == Tile::Is::wall ? wall_bit : 0));
    if (tile.cost) cost = static_cast<std::uint32_t>((rule + 1) << cost_bits | *tile.cost);
}

Ground::Ground(int width, int height) : width_(width), height_(height), walls_(offset({0, height})) {}

bool Ground::is_cleared_after(Cell cell, std::size_t rule) const {
    const std::size_t word = walls_[offset(cell)];
    return (word & wall_bit) == 0 && word >> 1 > rule + 1;
}

std::shared_ptr<const Terrain> Ground::terrain() const {
    return std::make_shared<const Terrain>(width_, height_, [&](int y, std::span<std::uint8_t> row) {
        const std::uint16_t* walls = &walls_[offset({0, y})];
        const std::uint32_t* costs = costs_.empty() ? nullptr : &costs_[offset({0, y})];
        for (std::size_t x = 0; x < row.size(); ++x) {
            const auto cost = static_cast<std::uint8_t>(costs != nullptr ? costs[x] : 1);
            row[x] = (walls[x] & wall_bit) != 0 ? Terrain::wall : std::max<std::uint8_t>(cost, 1);
        }
    });
}

}  // namespace lootpath::read::tiled
