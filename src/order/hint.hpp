#pragma once

#include <functional>
#include <span>

#include "model/stops.hpp"

namespace lootpath::order {

/// How much a fractional solution uses a leg, from 0 to 2.
struct LegUse {
    StopId from;
    StopId to;
    double share;
};

/// How branch-and-cut shows a fractional solution to the local search, which it does not know.
using OnHint = std::function<void(std::span<const LegUse>)>;

}  // namespace lootpath::order
