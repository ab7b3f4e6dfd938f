#pragma once

#include <algorithm>
#include <vector>

#include "model/stops.hpp"
#include "support/ids.hpp"

namespace lootpath::order {

/// Gromov's tree for some stops: it hangs from the start, and no two stops are further apart in it than they really
/// are. In a maze without loops it is the maze itself. A walk through a subset covers each branch between them
/// twice, except on the way from its first stop to its last, and that length is known exactly.
class GromovTree {
public:
    /// `way(a, b)` must be symmetric and obey the triangle inequality. Sorts `stops` into the order of a walk round
    /// the tree. Time and memory n².
    template <class Way>
    GromovTree(std::vector<StopId>& stops, std::size_t stop_count, Way way)
        : count_(stops.size()), places_(stop_count) {
        // Twice the length that the ways from the start to two stops have in common.
        const auto shared = [&](StopId a, StopId b) {
            return way(StopId::start, a) + way(StopId::start, b) - way(a, b);
        };
        IdVector<StopId, Ticks> joint(stop_count);
        for (auto next = stops.begin(); next != stops.end(); ++next) {
            std::iter_swap(
                next, std::ranges::max_element(next, stops.end(), {}, [&](StopId stop) { return joint[stop]; }));
            places_[*next] = static_cast<std::size_t>(next - stops.begin());
            for (auto later = next + 1; later != stops.end(); ++later)
                joint[*later] = std::max(joint[*later], shared(*next, *later));
        }
        // In Prim's order, two stops share as much as the weakest joint between them.
        ways_.resize(count_ * count_);
        for (std::size_t a = 0; a < count_; ++a) {
            Ticks common = never;
            for (std::size_t b = a + 1; b < count_; ++b) {
                common = std::min(common, joint[stops[b]]);
                const Ticks apart = way(StopId::start, stops[a]) + way(StopId::start, stops[b]) - common;
                ways_[a * count_ + b] = ways_[b * count_ + a] = apart;
                is_exact_ = is_exact_ && apart == way(stops[a], stops[b]);
            }
        }
    }

    /// Whether the real ways form a tree.
    bool is_exact() const { return is_exact_; }
    Ticks between(StopId a, StopId b) const { return ways_[places_[a] * count_ + places_[b]]; }

    /// Twice the branches between some of the stops, which must be in order.
    Ticks round_trip(const std::vector<StopId>& some) const {
        Ticks total = between(some.back(), some.front());
        for (std::size_t at = 1; at < some.size(); ++at) total += between(some[at - 1], some[at]);
        return total;
    }

private:
    std::size_t count_;
    IdVector<StopId, std::size_t> places_;
    std::vector<Ticks> ways_;
    bool is_exact_ = true;
};

}  // namespace lootpath::order
