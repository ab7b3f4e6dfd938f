#pragma once

#include <array>
#include <cstdint>

#include "grid/moves.hpp"

namespace lootpath::grid {

/// Neighbouring windows of 16 by 16 cells share a row or column, so every step lies within some window.
inline constexpr int window_pitch = 15;

/// A time for each cell of a map, row by row, with room for whole windows.
template <class T>
struct SweepField {
    const Moves* moves;
    T* times;
    int stride;
    /// The time of a wall or an unreached cell. Two steps more must fit in T.
    T far;
};

template <class T>
struct Swept {
    /// The least new time on the border shared with the window in each of `directions`; `far` or more if none.
    std::array<T, 8> borders;
    int passes;
};

/// Shortens the times of the window whose top left cell is `corner` as far as steps within it allow.
/// Doors count as walls.
Swept<std::uint32_t> sweep_window(const SweepField<std::uint32_t>& field, Cell corner);
Swept<std::uint64_t> sweep_window(const SweepField<std::uint64_t>& field, Cell corner);

}  // namespace lootpath::grid
