#pragma once

#include <vector>

#include "order/problem.hpp"

namespace lootpath::order::proof {

/// A part of all routes that one integer program describes. Most problems have a single one. A ring has one for
/// each stop that it may be rooted at, and doors give a tree of them, by the order in which they open.
struct Scope {
    StopId root = StopId::start;
    /// The cells by which its routes open their first doors, in order.
    std::vector<StopId> openings{};
    /// Whether they may open more. The program then lets a door be used before its key is found, so it
    /// holds illegal routes too: its bounds are true, but it may have to be split.
    bool opens_more = true;
};

/// Scopes that together hold every route.
std::vector<Scope> whole_scopes(const Problem& problem);

/// Scopes that together hold every legal route of `scope`, which must open more.
std::vector<Scope> split_scope(const Problem& problem, const Legs& legs, const Scope& scope);

/// Which doors the first `count` openings open.
IdVector<DoorId, bool> doors_opened(const Problem& problem, const Scope& scope, std::size_t count);

/// The stops that can be reached from `root` with only the `open` doors, `root` first. Never the end.
std::vector<StopId> stops_within(const Problem& problem, const Legs& legs, StopId root,
                                 const IdVector<DoorId, bool>& open);

/// How many items of a kind a stop holds.
int held_at(const Stop& stop, KindId kind);

/// How many items of a kind the first `count` openings use up.
int keys_spent(const Problem& problem, const Scope& scope, std::size_t count, KindId kind);

}  // namespace lootpath::order::proof
