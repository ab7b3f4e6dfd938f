#pragma once

#include <optional>
#include <vector>

#include "order/state_search/gromov_tree.hpp"
#include "order/state_search/things.hpp"

namespace lootpath::order {

/// True bounds on the rest of a route, with every door taken to be open.
///
/// A path through the required stops that are left spans them, so it is no shorter than their least spanning
/// tree. Held and Karp's penalties, tuned once for the whole set, stay valid for every subset and make that tight.
/// Among dead ends, a walk round Gromov's tree is tighter still, and cheaper.
class RestBound {
public:
    RestBound(const Problem& problem, const Things& things, const Legs& legs, Budget& budget);

    /// Sets what is held, for the calls below. Takes time in the square of the required stops that are left.
    void hold(Mask held);
    /// The least time to finish from `stop`, which is new to the walker.
    Ticks time_from(StopId stop) const;
    /// The most value that a route can end with if it reaches `stop` at `time`.
    Value most_value(StopId stop, Ticks time) const;
    /// Whether some value may be left behind.
    bool has_choice_of_value() const { return !optional_.empty(); }

private:
    Ticks open_way(StopId from, StopId to) const { return open_ways_[index(from) * count_ + index(to)]; }
    Ticks span(IdVector<StopId, int>* degrees);
    StopId cheapest_link(StopId from) const;
    void tune_penalties();
    Ticks time_by_branches(StopId first) const;

    const Problem& problem_;
    const Things& things_;
    Budget& budget_;
    std::size_t count_;
    std::vector<Ticks> open_ways_;
    std::vector<StopId> required_;
    std::vector<StopId> optional_;
    IdVector<StopId, Ticks> penalties_;
    Value total_value_;
    std::optional<GromovTree> branches_;
    bool needs_spanning_tree_ = true;

    Mask held_ = 0;
    std::vector<StopId> left_;
    /// The tree over left_ and its link to the end, with the penalties taken off again; 0 if it is not needed.
    Ticks tree_ = 0;
    Ticks round_trip_ = 0;
};

}  // namespace lootpath::order
