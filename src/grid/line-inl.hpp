// Included once for each vector target, as Highway does it.
#if defined(LOOTPATH_GRID_LINE_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef LOOTPATH_GRID_LINE_INL_HPP
#undef LOOTPATH_GRID_LINE_INL_HPP
#else
#define LOOTPATH_GRID_LINE_INL_HPP
#endif

#include <hwy/highway.h>

#include <cstddef>

HWY_BEFORE_NAMESPACE();
namespace lootpath::grid::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// `Size` numbers in as many vectors as it takes, so that a kernel has one shape on every target.
template <class T, std::size_t Size>
struct Line {
    using Tag = hn::CappedTag<T, Size>;
    using Vector = hn::Vec<Tag>;
    static constexpr std::size_t lanes = hn::MaxLanes(Tag());
    static constexpr std::size_t parts = Size / lanes;

    Vector part[parts];

    static HWY_INLINE Line load(const T* from) {
        Line line;
        for (std::size_t at = 0; at < parts; ++at) line.part[at] = hn::LoadU(Tag(), from + at * lanes);
        return line;
    }
    static HWY_INLINE Line all(T number) {
        Line line;
        for (Vector& vector : line.part) vector = hn::Set(Tag(), number);
        return line;
    }
    HWY_INLINE void store(T* to) const {
        for (std::size_t at = 0; at < parts; ++at) hn::StoreU(part[at], Tag(), to + at * lanes);
    }

    /// Each number moves one place up, or down; `edge` gives the one that comes in.
    HWY_INLINE Line shifted_up(const Line& edge) const {
        Line line;
        for (std::size_t at = 0; at < parts; ++at) {
            const Vector incoming = at > 0 ? rotated<lanes - 1>(part[at - 1]) : edge.part[at];
            line.part[at] = hn::IfThenElse(hn::FirstN(Tag(), 1), incoming, rotated<lanes - 1>(part[at]));
        }
        return line;
    }
    HWY_INLINE Line shifted_down(const Line& edge) const {
        Line line;
        for (std::size_t at = 0; at < parts; ++at) {
            const Vector incoming = at + 1 < parts ? rotated<1>(part[at + 1]) : edge.part[at];
            line.part[at] = hn::IfThenElse(hn::FirstN(Tag(), lanes - 1), rotated<1>(part[at]), incoming);
        }
        return line;
    }

    /// Bit i is set if number i is not zero.
    HWY_INLINE unsigned nonzero() const {
        unsigned found = 0;
        for (std::size_t at = 0; at < parts; ++at) {
            std::uint8_t bits[8] = {};
            hn::StoreMaskBits(Tag(), hn::Ne(part[at], hn::Zero(Tag())), bits);
            found |= (bits[0] | (lanes > 8 ? unsigned{bits[1]} << 8 : 0)) << (at * lanes);
        }
        return found;
    }
    HWY_INLINE T least() const {
        Vector least = part[0];
        for (const Vector& vector : part) least = hn::Min(least, vector);
        return hn::GetLane(hn::MinOfLanes(Tag(), least));
    }

private:
    template <std::size_t By>
    static HWY_INLINE Vector rotated(Vector vector) {
        const Vector from = hn::And(hn::Iota(Tag(), By), hn::Set(Tag(), lanes - 1));
        return hn::TableLookupLanes(vector, hn::IndicesFromVec(Tag(), from));
    }
};

// Defines `name(lines...)` as a Highway operation on each part.
#undef LOOTPATH_LINE_OPERATION
#define LOOTPATH_LINE_OPERATION(name, ...)                                   \
    template <class T, std::size_t Size, class... More>                      \
    HWY_INLINE Line<T, Size> name(Line<T, Size> line, const More&... more) { \
        for (std::size_t at = 0; at < line.parts; ++at) {                    \
            line.part[at] = __VA_ARGS__(line.part[at], more.part[at]...);    \
        }                                                                    \
        return line;                                                         \
    }
LOOTPATH_LINE_OPERATION(plus, hn::Add)
LOOTPATH_LINE_OPERATION(lesser, hn::Min)
LOOTPATH_LINE_OPERATION(greater, hn::Max)
LOOTPATH_LINE_OPERATION(both, hn::And)
LOOTPATH_LINE_OPERATION(either, hn::Or)
LOOTPATH_LINE_OPERATION(any_of_three, hn::Or3)
LOOTPATH_LINE_OPERATION(differing, hn::Xor)

template <int Bits, class T, std::size_t Size>
HWY_INLINE Line<T, Size> bits_up(Line<T, Size> line) {
    for (auto& vector : line.part) vector = Bits == 1 ? hn::Add(vector, vector) : hn::ShiftLeft<Bits>(vector);
    return line;
}

template <int Bits, class T, std::size_t Size>
HWY_INLINE Line<T, Size> bits_down(Line<T, Size> line) {
    for (auto& vector : line.part) vector = hn::ShiftRight<Bits>(vector);
    return line;
}

/// Bit i is set if byte i of the 64 is not zero.
HWY_INLINE std::uint64_t nonzero_bytes(const std::uint8_t* bytes) {
    const hn::CappedTag<std::uint8_t, 64> tag;
    std::uint64_t found = 0;
    for (std::size_t at = 0; at < 64; at += hn::Lanes(tag)) {
        std::uint64_t bits = 0;
        hn::StoreMaskBits(tag, hn::Ne(hn::LoadU(tag, bytes + at), hn::Zero(tag)),
                          reinterpret_cast<std::uint8_t*>(&bits));
        found |= bits << at;
    }
    return found;
}

}  // namespace lootpath::grid::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
