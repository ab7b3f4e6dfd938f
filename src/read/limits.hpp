#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "lootpath/terrain.hpp"

namespace lootpath::read {

inline constexpr std::size_t max_items = std::size_t{1} << 23;
/// Cells that are a start, an exit, a door or a portal.
inline constexpr std::size_t max_marked_cells = std::size_t{1} << 20;
/// Of TOML, JSON and XML.
inline constexpr int max_nesting = 64;
/// Keys, values and elements in one such file, apart from the cells of its layers.
inline constexpr std::size_t max_nodes = 2'000'000;
/// Of a level file apart from its map, and again of its legend with the ranges written out.
inline constexpr std::size_t max_toml_bytes = std::size_t{32} << 20;

inline std::string too_many_rows() {
    return fmt::format("the map is past the limit of {} rows", Terrain::max_side);
}

/// What is wrong with a map of this size, if anything.
inline std::optional<std::string> size_fault(std::int64_t width, std::int64_t height) {
    const auto fits = [](std::int64_t side) { return side >= 1 && side <= Terrain::max_side; };
    if (fits(width) && fits(height) && width * height <= Terrain::max_cells) return std::nullopt;
    return fmt::format("the map is {} wide and {} high; a side runs from 1 to {}, and the limit is {} cells", width,
                       height, Terrain::max_side, Terrain::max_cells);
}

}  // namespace lootpath::read
