#pragma once

#include <span>
#include <vector>

#include "order/state_search/things.hpp"

namespace lootpath::order {

/// The quickest ways between stops, through the doors that can be crossed. The legs must be tabulated.
class DoorWays {
public:
    DoorWays(const Problem& problem, const Things& things, const Legs& legs);

    /// The time to every stop, by index, while holding `held`. Good until the next call.
    std::span<const Ticks> times_from(StopId from, Mask held);
    /// What one such call costs.
    Work work() const { return static_cast<Work>((doors_.size() + 1) * legs_.stop_count()); }

    /// The route that makes these visits, with the doors between them put in.
    Route connect(std::span<const StopId> visits);

private:
    const Things& things_;
    const Legs& legs_;
    std::vector<StopId> doors_;
    std::vector<StopId> unsettled_;
    IdVector<StopId, Ticks> times_;
    IdVector<StopId, StopId> before_;
};

}  // namespace lootpath::order
