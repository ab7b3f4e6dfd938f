#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lootpath/level.hpp"

namespace lootpath {

enum class Status {
    optimal,     ///< The whole goal is proved, with no tolerance.
    feasible,    ///< A legal walk, not proved best.
    impossible,  ///< Proved: no walk meets the rules.
    unknown,     ///< Stopped with neither a walk nor a proof.
};
std::string_view to_string(Status status);

struct Pickup {
    /// A place in Level::items.
    std::size_t item = 0;
    Cell at{};
    Time time{};
};

/// A walk with its totals and what is proved about it.
struct Plan {
    Status status = Status::unknown;
    std::optional<Value> value{};
    std::optional<Time> time{};
    /// No legal walk is worth more.
    std::optional<Value> value_bound{};
    /// No legal walk that is worth `value` (any legal walk, if the goal is time) is quicker.
    std::optional<Time> time_bound{};
    /// Every cell; a jump shows as two portal cells in a row. On a table, each node of the tour once:
    /// the leg back to the first is implied if the level finishes at its start.
    std::vector<Cell> path{};
    std::vector<Pickup> collected{};
    /// Why the level is impossible.
    std::string reason{};
};

struct CurvePoint {
    Time time{};
    Value value = 0;
    friend bool operator==(const CurvePoint&, const CurvePoint&) = default;
};

/// The least time for each value that is worth its time, both rising.
struct Curve {
    Status status = Status::unknown;
    std::vector<CurvePoint> points{};
    std::string reason{};
};

}  // namespace lootpath
