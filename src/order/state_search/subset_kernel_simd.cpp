#include <bit>

#include "order/state_search/subset_kernel.hpp"
#include "support/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "order/state_search/subset_kernel_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lootpath::order::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Subsets that differ only in their lowest `low` bits are filled together in registers, so that the loop over the
// other bits, whose length cannot be predicted, runs once for all of them.
template <std::size_t lanes, std::size_t low, class Lane>
void fill_rows(const SubsetTable<Lane>& table) {
    constexpr hn::CappedTag<Lane, lanes> tag;
    constexpr std::size_t width = hn::MaxLanes(tag);
    constexpr std::size_t vectors = lanes / width;
    constexpr std::size_t group = std::size_t{1} << low;
    const Lane* const legs = table.legs;
    const Lane* const entry_legs = legs + table.inner * lanes;
    const std::span<const Lane* const> entries = table.entries;
    Lane* const arrival = table.arrival;
    const std::size_t subsets = std::size_t{1} << table.inner;

    for (std::size_t first = 0; first < subsets; first += group) {
        hn::Vec<decltype(tag)> best[group][vectors];
        for (auto& row : best) {
            for (auto& part : row) part = hn::Set(tag, far_lane<Lane>);
        }
        const auto leave = [&](std::size_t member, Lane time, const Lane* row) HWY_ATTR {
            for (std::size_t part = 0; part < vectors; ++part) {
                const auto next = hn::Add(hn::Set(tag, time), hn::LoadU(tag, row + part * width));
                best[member][part] = hn::Min(best[member][part], next);
            }
        };
        for (std::size_t entry = 0; entry < entries.size(); ++entry) {
            for (std::size_t member = 0; member < group; ++member) {
                leave(member, entries[entry][first + member], entry_legs + entry * lanes);
            }
        }
        for (std::size_t rest = first; rest != 0; rest &= rest - 1) {
            const auto last = static_cast<std::size_t>(std::countr_zero(rest));
            const Lane* before = arrival + (first ^ (rest & -rest)) * lanes + last;
            for (std::size_t member = 0; member < group; ++member)
                leave(member, before[member * lanes], legs + last * lanes);
        }
        Lane* const rows = arrival + first * lanes;
        HWY_UNROLL(8)
        for (std::size_t member = 0; member < group; ++member) {
            for (std::size_t last = 0; member >> last != 0; ++last) {
                const std::size_t bit = std::size_t{1} << last;
                if ((member & bit) != 0) leave(member, rows[(member ^ bit) * lanes + last], legs + last * lanes);
            }
            for (std::size_t part = 0; part < vectors; ++part) {
                hn::StoreU(best[member][part], tag, rows + member * lanes + part * width);
            }
        }
    }
}

template <std::size_t lanes, class Lane>
void fill_in_groups(const SubsetTable<Lane>& table) {
    constexpr std::size_t vectors = lanes / hn::MaxLanes(hn::CappedTag<Lane, lanes>());
    constexpr std::size_t low = vectors == 1 ? 3 : vectors == 2 ? 2 : 0;
    table.inner >= low ? fill_rows<lanes, low>(table) : fill_rows<lanes, 0>(table);
}

template <class Lane>
void fill_table(const SubsetTable<Lane>& table) {
    using Table = SubsetTable<Lane>;
    table.lanes == Table::narrow ? fill_in_groups<Table::narrow>(table) : fill_in_groups<Table::wide>(table);
}

}  // namespace lootpath::order::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lootpath::order {

void fill_arrivals(const SubsetTable<std::int16_t>& table) { LOOTPATH_DISPATCH(fill_table<std::int16_t>)(table); }
void fill_arrivals(const SubsetTable<std::int32_t>& table) { LOOTPATH_DISPATCH(fill_table<std::int32_t>)(table); }
void fill_arrivals(const SubsetTable<std::int64_t>& table) { LOOTPATH_DISPATCH(fill_table<std::int64_t>)(table); }

}  // namespace lootpath::order
#endif
