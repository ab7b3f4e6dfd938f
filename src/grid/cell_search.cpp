#include "grid/cell_search.hpp"

namespace lootpath::grid {

CellSearch::CellSearch(const Site& site, const Marks& marks)
    : site_(site),
      marks_(marks),
      labels_(site.moves.terrain().padded().size()),
      crossings_(site.level.portals.size()) {
    // Growing it would hold up a timeout.
    reached_.reserve(site.moves.terrain().padded().size());
}

void CellSearch::reset(Budget& budget) {
    for (; !reached_.empty(); reached_.pop_back()) {
        budget.charge(2);
        labels_[reached_.back()] = 0;
    }
    for (const std::size_t network : crossed_) crossings_[network] = {};
    crossed_.clear();
    queue_.clear();
}

// Relies on steps being symmetric.
Offset CellSearch::cell_before(Offset at) const {
    Offset before = nowhere;
    site_.moves.for_each_step(at, [&](Offset next, Ticks step) {
        if (time(next) + step == time(at) && can_leave(next)) before = next;
    });
    return before != nowhere ? before : crossings_[marks_.network_at(at)].entry;
}

void CellSearch::append_path(Offset goal, std::vector<Cell>& path) const {
    const auto first = std::ssize(path);
    for (Offset at = goal; at != source_; at = cell_before(at)) path.push_back(site_.moves.cell_at(at));
    std::reverse(path.begin() + first, path.end());
}

}  // namespace lootpath::grid
