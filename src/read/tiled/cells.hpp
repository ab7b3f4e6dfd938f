#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "read/tiled/map.hpp"
#include "read/tiled/work.hpp"

namespace lootpath::read::tiled {

/// Part of a row of tiles: global ids without their flip bits, and 0 for an empty cell.
using TakeRun = std::function<void(Cell first, std::span<const std::uint32_t> gids)>;

/// Decodes a layer a few cells at a time, so that data which unpacks past its declared size takes no memory.
void for_each_run(const Layer& layer, const TakeRun& take);

/// Calls `take(first, count, gid)` for each streak of one tile along a row. Empty cells are left out.
template <class Take>
void for_each_streak(const Layer& layer, Work& work, Take take) {
    for_each_run(layer, [&](Cell first, std::span<const std::uint32_t> gids) {
        std::int64_t streaks = 0;
        for (std::size_t at = 0, end = 0; at < gids.size(); at = end, ++streaks) {
            while (end < gids.size() && gids[end] == gids[at]) ++end;
            if (gids[at] != 0)
                take(Cell{first.x + static_cast<int>(at), first.y}, static_cast<int>(end - at), gids[at]);
        }
        work.charge(Work::per_streak * (streaks + 1), *layer.source);
    });
}

}  // namespace lootpath::read::tiled
