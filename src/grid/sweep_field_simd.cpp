#include "grid/sweep_field.hpp"
#include "support/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "grid/sweep_field_simd.cpp"
#include <hwy/foreach_target.h>

#include "grid/line-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lootpath::grid::HWY_NAMESPACE {
namespace {

constexpr int window_side = window_pitch + 1;
constexpr int window_cells = window_side * window_side;

/// A number for each cell of a window, row by row.
template <class T>
struct alignas(64) Square {
    using Row = Line<T, window_side>;

    T cells[window_cells];

    HWY_INLINE Row row(int y) const { return Row::load(cells + y * window_side); }
    HWY_INLINE void set_row(int y, const Row& numbers) { numbers.store(cells + y * window_side); }

    /// Parting the even cells from the odd turns the bits of each cell's index by one, and four turns swap x and y.
    void transpose_to(Square& result) const {
#if HWY_TARGET == HWY_SCALAR
        for (int at = 0; at < window_cells; ++at)
            result.cells[at % window_side * window_side + at / window_side] = cells[at];
#else
        Square once;
        Square twice;
        Square thrice;
        part_to(once), once.part_to(twice), twice.part_to(thrice), thrice.part_to(result);
#endif
    }

private:
    HWY_INLINE void part_to(Square& result) const {
        const typename Row::Tag tag;
#pragma GCC unroll 16
        for (std::size_t at = 0; at < window_cells / 2; at += Row::lanes) {
            const auto first = hn::Load(tag, cells + 2 * at);
            const auto second = hn::Load(tag, cells + 2 * at + Row::lanes);
            hn::Store(ConcatEven(tag, second, first), tag, result.cells + at);
            hn::Store(ConcatOdd(tag, second, first), tag, result.cells + window_cells / 2 + at);
        }
    }
};

/// Makes the times of a window of 16 by 16 cells as short as steps within it allow. A pass carries times down
/// and up the window, a row at a time, by straight and diagonal steps; then the window is turned over, so that
/// the next pass goes across. Open ground takes three or four passes.
template <class T, bool IsFlat, bool HasDiagonals>
class Relaxer {
public:
    using Row = Line<T, window_side>;

    /// On a flat map the lengths are those of a step, and otherwise those of half a step on a cost of 1.
    /// `far` stands for a wall or an unreached cell, and two steps more must fit in T.
    Relaxer(T straight, T diagonal, T far) : straight_(straight), diagonal_(diagonal), far_(far) {}

    /// Gives the result both ways round, and returns how many passes it took.
    int relax(const Square<T>& costs, Square<T>& times, Square<T>& turned_times) {
        Square<T> turned_costs;
        costs.transpose_to(turned_costs);
        weigh(costs, weights_[0]);
        weigh(turned_costs, weights_[1]);
        Square<T>* const sides[2] = {&times, &turned_times};
        // A pass leaves its straight steps settled if the crossing ones are; so one idle pass after it is proof.
        int passes = 0;
        for (; pass(*sides[passes % 2], weights_[passes % 2]) || passes == 0; ++passes) {
            sides[passes % 2]->transpose_to(*sides[1 - passes % 2]);
        }
        return passes + 1;
    }

private:
    struct Weights {
        /// `far` on a wall and 0 elsewhere.
        Square<T> wall;
        Square<T> straight;
        Square<T> diagonal;
    };

    HWY_INLINE void weigh(const Square<T>& costs, Weights& weights) const {
        const T straight = straight_;
        const T diagonal = diagonal_;
        const T far = far_;
        for (int at = 0; at < window_cells; ++at) {
            const T cost = costs.cells[at];
            weights.wall.cells[at] = cost == 0 ? far : 0;
            if (!IsFlat) weights.straight.cells[at] = cost * straight;
            if (!IsFlat && HasDiagonals) weights.diagonal.cells[at] = cost * diagonal;
        }
    }

    /// Row `to`, which was `before`, after the steps from `row`, which is row `from`. Each row waits for the
    /// last, so as little as can be is done to `row`.
    HWY_INLINE Row stepped(const Row& row, const Row& before, int from, int to, const Weights& weights) const {
        const Row wall = weights.wall.row(to);
        const Row step = IsFlat ? Row::all(straight_) : plus(weights.straight.row(from), weights.straight.row(to));
        const Row straight = lesser(before, greater(plus(row, step), wall));
        if (!HasDiagonals) return straight;
        // The two cells beside a diagonal step are in the column that it leaves and the row that it leaves.
        const Row shut = greater(wall, weights.wall.row(from));
        const Row leaving = IsFlat ? row : plus(row, weights.diagonal.row(from));
        const Row slanting = lesser(greater(leaving.shifted_up(leaving), greater(shut, wall.shifted_up(wall))),
                                    greater(leaving.shifted_down(leaving), greater(shut, wall.shifted_down(wall))));
        return lesser(straight, plus(slanting, IsFlat ? Row::all(diagonal_) : weights.diagonal.row(to)));
    }

    /// Down and up go at once, as each row must wait for the one before it. Returns whether anything changed.
    bool pass(Square<T>& times, const Weights& weights) const {
        Row changed = Row::all(0);
        Row falling = times.row(0);
        Row rising = times.row(window_side - 1);
        for (int y = 1; y < window_side; ++y) {
            carry(falling, y - 1, y, times, weights, changed);
            carry(rising, window_side - y, window_side - y - 1, times, weights, changed);
        }
        return changed.nonzero() != 0;
    }

    HWY_INLINE void carry(Row& row, int from, int to, Square<T>& times, const Weights& weights,
                          Row& changed) const {
        const Row before = times.row(to);
        row = stepped(row, before, from, to, weights);
        changed = either(changed, differing(before, row));
        times.set_row(to, row);
    }

    Weights weights_[2];
    T straight_;
    T diagonal_;
    T far_;
};

template <class T>
HWY_INLINE void read_costs(const Moves& moves, Cell corner, Square<T>& costs) {
    using Row = Line<T, window_side>;
    const typename Row::Tag tag;
    const hn::Rebind<std::uint32_t, decltype(tag)> narrow;
    const hn::Rebind<std::uint8_t, decltype(tag)> bytes;
    const Terrain& terrain = moves.terrain();
    const int columns = terrain.width() - corner.x;
    const int last_row = terrain.height() - corner.y;
    const int stride = terrain.stride();
    const std::uint8_t* const first = moves.floor() + moves.offset(corner);
    for (int x = 0; x < window_side; x += Row::lanes) {
        const auto inside = hn::FirstN(bytes, static_cast<std::size_t>(std::clamp(columns - x, 0, window_side)));
        for (int y = 0; y < window_side; ++y) {
            // Rows below the map repeat its frame.
            const auto read = hn::LoadU(bytes, first + std::min(y, last_row) * stride + x);
            const auto some = hn::PromoteTo(narrow, hn::IfThenElseZero(inside, read));
            T* const to = costs.cells + y * window_side + x;
            if constexpr (sizeof(T) == sizeof(std::uint32_t)) {
                hn::Store(some, tag, to);
            } else {
                hn::Store(hn::PromoteTo(tag, some), tag, to);
            }
        }
    }
}

template <class Row>
HWY_INLINE auto least_new(const Row& before, Row after) {
    for (std::size_t at = 0; at < Row::parts; ++at) {
        const auto is_old = hn::VecFromMask(typename Row::Tag(), hn::Eq(before.part[at], after.part[at]));
        after.part[at] = hn::Or(after.part[at], is_old);
    }
    return after.least();
}

template <class T, bool IsFlat, bool HasDiagonals>
Swept<T> sweep_as(const SweepField<T>& field, Cell corner) {
    using Row = Line<T, window_side>;
    constexpr int last = window_side - 1;
    const int stride = field.stride;
    T* const first = field.times + std::ptrdiff_t{corner.y} * stride + corner.x;
    Square<T> times;
    Square<T> turned;
    Square<T> costs;
    for (int y = 0; y < window_side; ++y) times.set_row(y, Row::load(first + y * stride));
    read_costs(*field.moves, corner, costs);
    times.transpose_to(turned);
    const Row before[4] = {turned.row(0), turned.row(last), times.row(0), times.row(last)};

    Relaxer<T, IsFlat, HasDiagonals> relaxer(static_cast<T>(field.moves->straight(1)),
                                             static_cast<T>(field.moves->diagonal(1)), field.far);
    const int passes = relaxer.relax(costs, times, turned);

    const auto new_corner = [&](int x, int y) {
        const T time = times.cells[y * window_side + x];
        return time < first[y * stride + x] ? time : field.far;
    };
    const Swept<T> swept{{least_new(before[0], turned.row(0)), least_new(before[1], turned.row(last)),
                          least_new(before[2], times.row(0)), least_new(before[3], times.row(last)),
                          new_corner(0, 0), new_corner(last, last), new_corner(last, 0), new_corner(0, last)},
                         passes};
    for (int y = 0; y < window_side; ++y) times.row(y).store(first + y * stride);
    return swept;
}

template <class T>
Swept<T> sweep(const SweepField<T>& field, Cell corner) {
    if (field.moves->has_diagonals()) {
        return field.moves->is_flat() ? sweep_as<T, true, true>(field, corner)
                                      : sweep_as<T, false, true>(field, corner);
    }
    return field.moves->is_flat() ? sweep_as<T, true, false>(field, corner)
                                  : sweep_as<T, false, false>(field, corner);
}

}  // namespace

Swept<std::uint32_t> sweep_narrow(const SweepField<std::uint32_t>& field, Cell corner) {
    return sweep(field, corner);
}
Swept<std::uint64_t> sweep_wide(const SweepField<std::uint64_t>& field, Cell corner) {
    return sweep(field, corner);
}

}  // namespace lootpath::grid::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lootpath::grid {

Swept<std::uint32_t> sweep_window(const SweepField<std::uint32_t>& field, Cell corner) {
    return LOOTPATH_DISPATCH(sweep_narrow)(field, corner);
}

Swept<std::uint64_t> sweep_window(const SweepField<std::uint64_t>& field, Cell corner) {
    return LOOTPATH_DISPATCH(sweep_wide)(field, corner);
}

}  // namespace lootpath::grid
#endif
