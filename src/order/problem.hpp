#pragma once

#include <optional>
#include <vector>

#include "lootpath/level.hpp"
#include "model/legs.hpp"
#include "model/stops.hpp"
#include "support/ids.hpp"

namespace lootpath::order {

enum class DoorId : std::int32_t { none = -1 };

/// Some items of one kind.
struct Holding {
    KindId kind;
    int count;
};

struct Stop {
    Value value = 0;
    bool required = false;
    /// The door that this stop is a cell of. Its items are collected after it is entered.
    DoorId door = DoorId::none;
    /// Each kind once, and only kinds that count or open a door.
    std::vector<Holding> kinds{};
};

struct Lock {
    KindId key;
    int needs;
    bool spends;
};

enum class Shape {
    /// On a map: stops may repeat, and a leg is never longer than a detour by a stop that is no door.
    walk,
    /// On a table: each stop at most once, and no triangle inequality.
    tour,
    /// A set tour: a ring through exactly one stop of each kind, whose goal is time. Each ordinary stop has
    /// one kind. The start and end are no nodes: their legs take no time, and a route pays instead for the
    /// leg from its last ordinary stop back to its first.
    ring,
};

/// Which stops to visit, in which order: a level with the cells taken out. Its times are a separate Legs.
struct Problem {
    /// The start may hold items; the end holds nothing.
    IdVector<StopId, Stop> stops;
    IdVector<DoorId, Lock> doors;
    /// For every kind: whether it counts towards kinds_needed.
    IdVector<KindId, bool> counts;

    Shape shape = Shape::walk;
    /// The legs to the end already say all of this; a search may use it to be quicker.
    Finish finish = Finish::exit;
    Goal goal = Goal::value_then_time;
    /// The longest that a route may take. Always less than `never`.
    Ticks limit = never - 1;
    Value min_value = 0;
    int kinds_needed = 0;
};

/// From StopId::start to StopId::end. It lists a door's stop every time that it crosses it, open or shut.
using Route = std::vector<StopId>;

struct Score {
    Value value = 0;
    Ticks time = 0;
    friend bool operator==(const Score&, const Score&) = default;
};

/// The totals of the stops that a route lists, or nothing if it breaks a rule.
std::optional<Score> assess(const Problem& problem, Legs& legs, const Route& route);

/// Whether `a` meets the goal better than `b`.
bool is_better(Goal goal, const Score& a, const Score& b);

Value total_value(const Problem& problem);

}  // namespace lootpath::order
