#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

namespace lootpath::order {

/// Stands for `never` in a lane; two of them add up without overflow.
template <class Lane>
inline constexpr Lane far_lane = std::numeric_limits<Lane>::max() / 2;

/// One run of the subset DP. A row has a lane for each stop that can come next, the `inner` stops first.
template <class Lane>
struct SubsetTable {
    static constexpr std::size_t narrow = 16;
    static constexpr std::size_t wide = 32;

    std::size_t inner;
    /// narrow or wide.
    std::size_t lanes;
    /// A row for each inner stop, then one for each entry.
    const Lane* legs;
    /// For each entry and subset: when the walker can stand there, having collected just that subset.
    std::span<const Lane* const> entries;
    /// Filled in: arrival[subset][next] is the least time to collect just `subset` and then reach `next`.
    Lane* arrival;
};

void fill_arrivals(const SubsetTable<std::int16_t>& table);
void fill_arrivals(const SubsetTable<std::int32_t>& table);
void fill_arrivals(const SubsetTable<std::int64_t>& table);

}  // namespace lootpath::order
