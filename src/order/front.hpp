#pragma once

#include <vector>

#include "order/scoreboard.hpp"

namespace lootpath::order {

/// The routes that no other known route beats on both value and time: the makings of a curve.
class Front {
public:
    /// The least known time for `worth` or more; `never` if there is none.
    Ticks time_for(Value worth) const;
    bool would_keep(const Score& score) const { return score.time < time_for(score.value); }
    /// `found` must be legal.
    void add(Found found);
    /// Value and time both rise.
    const std::vector<Found>& points() const { return points_; }

private:
    std::vector<Found> points_;
};

}  // namespace lootpath::order
