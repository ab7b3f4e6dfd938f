#pragma once

#include <functional>
#include <span>

#include "order/hint.hpp"
#include "order/local_search/prices.hpp"

namespace lootpath::order::local {

/// Builds a first tour by going on from each stop to the best one near it, and fetching keys when it is stuck.
/// Unless keys get spent, it ends without faults if any tour does. Time: about n log n in the stops that it takes.
class Chain {
public:
    /// `on_progress` is called when the tour may be worth publishing.
    Chain(Atlas& atlas, Tour& tour, Random& random, const Aim& aim, std::function<void()> on_progress);

    /// Sets out for a stop chosen at random, so that tours differ in the regions that they visit.
    void wander();
    /// Goes along the legs that a fractional solution uses most.
    void follow(std::span<const LegUse> hint);
    /// Takes what the rules demand, and then value until the aim is met or the time is up.
    void finish();
    /// A guess at the ticks that a unit of value is worth.
    double rate();

private:
    using Appeal = std::function<double(StopId)>;

    bool extend(const Appeal& appeal);
    StopId choose(std::span<const Neighbour> near, const Appeal& appeal, bool needs_legs);
    StopId choose_gate(std::span<const Neighbour> near);
    bool try_append(StopId stop);
    bool is_needed(StopId stop) const;
    bool wants_value() const;

    Atlas& atlas_;
    Tour& tour_;
    Random& random_;
    Aim aim_;
    std::function<void()> on_progress_;
    StopId last_ = StopId::start;
    /// Whether a stop that would overrun the limit ends the chain.
    bool minds_limit_ = false;
    int unrefreshed_ = 0;
    std::vector<double> rates_;
};

}  // namespace lootpath::order::local
