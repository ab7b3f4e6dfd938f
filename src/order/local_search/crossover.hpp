#pragma once

#include <array>
#include <vector>

#include "order/local_search/tour.hpp"

namespace lootpath::order::local {

/// Nagata's edge assembly crossover, for tours that need not visit the same stops.
///
/// A stop off a tour counts as linked to itself. The links in which two tours differ then fall into cycles that
/// take a link from each in turn. Trading the links of one cycle leaves every stop with two, in one or more loops,
/// which are joined where that is cheapest. Time O(stops) for each child.
class Crossover {
public:
    Crossover(Atlas& atlas, Random& random) : atlas_(atlas), random_(random) {}

    /// Finds the cycles between two tours of at least three stops each, in a random order, and counts them.
    std::size_t compare(const Order& base, const Order& donor);
    /// `base` with the links of one cycle traded for the donor's; empty if it no longer has the links to give.
    /// Stops that it had and the child has not are put into `lost`.
    Order child(const Order& base, std::size_t cycle, std::vector<StopId>& lost);

private:
    using Sides = std::array<StopId, 2>;
    using Links = IdVector<StopId, Sides>;

    Links links_of(const Order& order) const;
    void trace_cycles(StopId from, std::array<Links, 2>& unshared, IdVector<StopId, int>& left_at);
    bool trade(const std::vector<StopId>& cycle);
    Order loop_from(StopId first, StopId behind) const;
    void join_or_drop(const Order& loop, IdVector<StopId, char>& is_in_loop);

    Atlas& atlas_;
    Random& random_;
    /// From an even place in a cycle runs a link of the base, and from an odd place one of the donor.
    std::vector<std::vector<StopId>> cycles_;
    Links links_;
};

}  // namespace lootpath::order::local
