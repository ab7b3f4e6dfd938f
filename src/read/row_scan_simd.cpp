// A byte shuffle looks up 16 entries, so six of them, chosen by the high half of each byte, cover printable ASCII.

#include <algorithm>
#include <bit>
#include <numeric>

#include "read/row_scan.hpp"
#include "support/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "read/row_scan_simd.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lootpath::read::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, 64>;

HWY_INLINE hn::Vec<Bytes> look_up(const PlainSymbols& symbols, hn::Vec<Bytes> text) {
    const Bytes bytes;
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(bytes, symbols.cost(hn::GetLane(text)));
#else
    const auto low = hn::And(text, hn::Set(bytes, 0x0f));
    const auto high = hn::And(text, hn::Set(bytes, 0xf0));
    auto costs = hn::Set(bytes, PlainSymbols::special);
    for (std::uint8_t group = PlainSymbols::first; group < PlainSymbols::end; group += 16) {
        const auto found = hn::TableLookupBytes(hn::LoadDup128(bytes, symbols.data() + group), low);
        costs = hn::IfThenElse(hn::Eq(high, hn::Set(bytes, group)), found, costs);
    }
    return costs;
#endif
}

std::size_t scan_row(const PlainSymbols& symbols, std::string_view row, std::uint8_t* costs,
                     std::uint32_t* specials) {
    const Bytes bytes;
    const auto* text = reinterpret_cast<const std::uint8_t*>(row.data());
    std::size_t count = 0;
    for (std::size_t at = 0; at < row.size(); at += hn::Lanes(bytes)) {
        const auto inside = hn::FirstN(bytes, std::min(row.size() - at, hn::Lanes(bytes)));
        const auto found = hn::IfThenElseZero(inside, look_up(symbols, hn::LoadU(bytes, text + at)));
        const auto special = hn::Eq(found, hn::Set(bytes, PlainSymbols::special));
        hn::StoreU(hn::IfThenElse(special, hn::Set(bytes, 1), found), bytes, costs + at);

        if (hn::AllTrue(bytes, special)) {
            // A map may be all items. This loop is vectorised, and the one below cannot be.
            std::iota(specials + count, specials + count + hn::Lanes(bytes), static_cast<std::uint32_t>(at));
            count += hn::Lanes(bytes);
            continue;
        }
        std::uint64_t bits = 0;
        hn::StoreMaskBits(bytes, special, reinterpret_cast<std::uint8_t*>(&bits));
        for (; bits != 0; bits &= bits - 1)
            specials[count++] = static_cast<std::uint32_t>(at) + std::countr_zero(bits);
    }
    return count;
}

}  // namespace lootpath::read::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lootpath::read {

RowScanner::RowScanner(const PlainSymbols& symbols, int width)
    : symbols_(symbols),
      kernel_(LOOTPATH_DISPATCH(scan_row)),
      specials_(std::make_unique_for_overwrite<std::uint32_t[]>(static_cast<std::size_t>(width))) {}

}  // namespace lootpath::read
#endif
