#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "order/front.hpp"

namespace lootpath::order {

/// What a route must beat to be worth finding: the best so far for a goal or, with no goal, the curve so far.
class Bar {
public:
    /// A score that cleared the bar, and the search's own note of where its route can be traced from.
    struct Mark {
        Score score;
        std::optional<std::uint64_t> trail;
    };

    Bar(const Problem& problem, std::optional<Goal> goal)
        : goal_(goal), least_value_(problem.min_value), too_slow_(problem.limit + 1) {}

    /// A route worth `value` is wanted if it takes less than this. It never falls as the value rises.
    Ticks time_to_beat(Value value) const {
        return value < least_value_ ? 0 : std::min(too_slow_, marks_.time_for(value));
    }
    Value least_value() const { return least_value_; }
    bool is_cleared_by(const Score& score) const { return score.time < time_to_beat(score.value); }

    void raise(const Score& score, std::optional<std::uint64_t> trail = {}) {
        if (!is_cleared_by(score)) return;
        if (goal_) marks_.clear();
        marks_.add({score, trail});
        if (goal_ == Goal::time) too_slow_ = score.time;
        if (goal_ == Goal::value) least_value_ = score.value + 1;
        if (goal_ == Goal::value_then_time) least_value_ = score.value;
    }

    /// The trails of the marks that still stand, each handed out once.
    std::vector<std::uint64_t> take_trails() {
        std::vector<std::uint64_t> trails;
        for (const Mark& mark : marks_.points()) {
            if (mark.trail) trails.push_back(*mark.trail);
        }
        if (trails.empty()) return trails;
        Staircase<Mark> bare;
        for (const Mark& mark : marks_.points()) bare.add({mark.score, std::nullopt});
        marks_ = std::move(bare);
        return trails;
    }

private:
    std::optional<Goal> goal_;
    Value least_value_;
    Ticks too_slow_;
    Staircase<Mark> marks_;
};

/// Takes a route that cleared the bar.
using Publish = std::function<void(const Route&)>;

}  // namespace lootpath::order
