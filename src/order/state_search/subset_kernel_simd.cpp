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

template <std::size_t lanes, class Lane>
void fill_rows(const SubsetTable<Lane>& table) {
    constexpr hn::CappedTag<Lane, lanes> tag;
    constexpr std::size_t width = hn::MaxLanes(tag);
    constexpr std::size_t vectors = lanes / width;
    const Lane* const legs = table.legs;
    const Lane* const entry_legs = legs + table.inner * lanes;
    const std::span<const Lane* const> entries = table.entries;
    Lane* const arrival = table.arrival;
    const std::size_t subsets = std::size_t{1} << table.inner;

    for (std::size_t subset = 0; subset < subsets; ++subset) {
        hn::Vec<decltype(tag)> best[vectors];
        for (auto& part : best) part = hn::Set(tag, far_lane<Lane>);
        const auto leave = [&](Lane time, const Lane* row) HWY_ATTR {
            for (std::size_t part = 0; part < vectors; ++part) {
                best[part] = hn::Min(best[part], hn::Add(hn::Set(tag, time), hn::LoadU(tag, row + part * width)));
            }
        };
        for (std::size_t entry = 0; entry < entries.size(); ++entry) {
            leave(entries[entry][subset], entry_legs + entry * lanes);
        }
        for (std::size_t rest = subset; rest != 0; rest &= rest - 1) {
            const auto last = static_cast<std::size_t>(std::countr_zero(rest));
            leave(arrival[(subset ^ (rest & -rest)) * lanes + last], legs + last * lanes);
        }
        for (std::size_t part = 0; part < vectors; ++part) {
            hn::StoreU(best[part], tag, arrival + subset * lanes + part * width);
        }
    }
}

template <class Lane>
void fill_table(const SubsetTable<Lane>& table) {
    using Table = SubsetTable<Lane>;
    table.lanes == Table::narrow ? fill_rows<Table::narrow>(table) : fill_rows<Table::wide>(table);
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
