#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "grid/radix_queue.hpp"
#include "grid/site.hpp"
#include "support/budget.hpp"

namespace lootpath::grid {

/// Dijkstra's search, or A*, cell by cell under every rule. A door cell is reached but not left, unless the
/// search began there. A portal network is crossed once, from its nearest portal. A search costs in proportion
/// to the cells that it reaches, and the object serves for one after another.
class CellSearch {
public:
    static constexpr Offset nowhere = -1;
    static constexpr std::int64_t bytes_per_cell = sizeof(Ticks) + sizeof(Offset);
    static Work work_per_cell(const Moves& moves) {
        return (moves.has_diagonals() ? 45 : 20) + (moves.is_flat() ? 0 : 20);
    }

    CellSearch(const Site& site, const Marks& marks);

    /// Takes cells in order of time plus `ahead(Offset)`, which must never be more than the time still to go,
    /// until `is_goal(Offset)`. Returns that cell, or `nowhere`.
    template <class Ahead, class IsGoal>
    Offset run(std::span<const Offset> sources, Budget& budget, Ahead ahead, IsGoal is_goal);

    /// The same, nearest first and each cell once.
    template <class IsGoal>
    Offset spread(std::span<const Offset> sources, Budget& budget, IsGoal is_goal) {
        const auto nothing_ahead = [](Offset) { return Ticks{0}; };
        return run(sources, budget, nothing_ahead, is_goal);
    }

    bool is_taken(Offset at) const { return labels_[at] % 2 != 0; }
    /// Exact for the goal, and for each cell that spread() has taken.
    Ticks time(Offset at) const { return at == nowhere ? never : never - (labels_[at] >> 1); }
    /// Appends the cells after the only source, up to `goal`.
    void append_path(Offset goal, std::vector<Cell>& path) const;

private:
    struct Crossing {
        Offset entry = nowhere;
        Ticks time = never;
    };

    void reset(Budget& budget);
    bool can_leave(Offset at) const { return !site_.moves.is_door(at) || at == source_; }
    Offset cell_before(Offset at) const;
    template <class Reach>
    void jump_from(Offset at, Budget& budget, Reach& reach);

    const Site& site_;
    const Marks& marks_;
    /// Twice the time short of `never`, so that zero means unreached; plus one once the cell is taken.
    Zeroed<Ticks> labels_;
    std::vector<Offset> reached_;
    std::vector<Crossing> crossings_;
    std::vector<std::size_t> crossed_;
    RadixQueue queue_;
    Offset source_ = nowhere;
};

template <class Ahead, class IsGoal>
Offset CellSearch::run(std::span<const Offset> sources, Budget& budget, Ahead ahead, IsGoal is_goal) {
    reset(budget);
    source_ = sources.size() == 1 ? sources[0] : nowhere;
    const auto reach = [&](Offset at, Ticks arrival) {
        const Ticks label = (never - arrival) * 2;
        if (label <= labels_[at]) return;
        if (labels_[at] == 0) reached_.push_back(at);
        labels_[at] = label;
        queue_.push({std::max(queue_.last_key(), arrival + ahead(at)), at});
    };
    for (const Offset at : sources) reach(at, 0);
    const Work work = work_per_cell(site_.moves);
    while (!queue_.empty()) {
        const Offset at = queue_.pop().at;
        if (is_taken(at)) continue;
        labels_[at] |= 1;
        budget.charge(work);
        if (is_goal(at)) return at;
        if (!can_leave(at)) continue;
        const Ticks now = time(at);
        site_.moves.for_each_step(at, [&](Offset next, Ticks step) { reach(next, now + step); });
        if (marks_.has(at, Marks::portal)) jump_from(at, budget, reach);
    }
    return nowhere;
}

template <class Reach>
void CellSearch::jump_from(Offset at, Budget& budget, Reach& reach) {
    const std::size_t number = marks_.network_at(at);
    Crossing& crossing = crossings_[number];
    if (crossing.time <= time(at)) return;
    crossed_.push_back(number);
    crossing = {at, time(at)};
    const PortalNetwork& network = site_.level.portals[number];
    const Ticks arrival = crossing.time + site_.moves.jump(network);
    budget.charge(std::ssize(network.cells) * work_per_cell(site_.moves));
    for (const Cell cell : network.cells) reach(site_.moves.offset(cell), arrival);
}

}  // namespace lootpath::grid
