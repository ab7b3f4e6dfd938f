#include "solve/staging.hpp"

#include <algorithm>
#include <utility>

#include "grid/grid_legs.hpp"
#include "solve/table_legs.hpp"

namespace lootpath {
namespace {

/// Sorts items and door cells into stops, one for each cell.
class StopMaker {
public:
    StopMaker(const Level& level, Stage& stage)
        : level_(level),
          stage_(stage),
          problem_(stage.problem),
          values_matter_(values_matter(level, stage.problem.goal)),
          kind_matters_(level.kinds.size()) {
        problem_.counts.resize(level.kinds.size());
        if (problem_.kinds_needed > 0) {
            for (const KindId kind : counted_kinds(level)) kind_matters_[kind] = problem_.counts[kind] = true;
        }
        for (const Door& door : level.doors) kind_matters_[door.key] = true;
    }

    void make(const grid::Reach* reach) {
        std::vector<Entry> entries = list_entries(reach);
        const auto by_row = [](const Entry& a, const Entry& b) {
            return a.at.y != b.at.y ? a.at.y < b.at.y : a.at.x < b.at.x;
        };
        if (!std::ranges::is_sorted(entries, by_row)) std::ranges::sort(entries, by_row);

        problem_.stops.reserve(entries.size() + first_ordinary_stop);
        problem_.stops.resize(first_ordinary_stop);
        stage_.cells.reserve(entries.size() + first_ordinary_stop);
        stage_.cells.assign(first_ordinary_stop, level_.start.value_or(Cell{-1, -1}));
        if (level_.table && level_.rules.finish == Finish::exit) stage_.cells[StopId::end] = level_.exits[0];
        for (const Entry& entry : entries) {
            order::Stop& stop = stop_at(entry.at);
            if (entry.door != order::DoorId::none) stop.door = entry.door;
            if (entry.item != nullptr) add(*entry.item, stop);
        }
    }

private:
    struct Entry {
        Cell at;
        const Item* item = nullptr;
        order::DoorId door = order::DoorId::none;
    };

    bool has_useful_kind(const Item& item) const { return item.kind != KindId::none && kind_matters_[item.kind]; }

    std::vector<Entry> list_entries(const grid::Reach* reach) {
        const auto in_reach = [&](Cell cell) { return reach == nullptr || reach->contains(cell); };
        std::vector<Entry> entries;
        entries.reserve(level_.items.size() + level_.doors.size());
        for (const Item& item : level_.items) {
            const bool useful = (values_matter_ && item.value > 0) || has_useful_kind(item);
            if (item.required || (useful && in_reach(item.at))) entries.push_back({item.at, &item});
        }
        for (const Door& door : level_.doors) {
            if (std::ranges::none_of(door.cells, in_reach)) continue;
            for (const Cell cell : door.cells) entries.push_back({cell, nullptr, problem_.doors.next_id()});
            problem_.doors.push_back({door.key, door.needs, door.spends});
        }
        // With no triangle inequality, even an empty node may be a short cut.
        for (int node = 0; problem_.shape == order::Shape::tour && node < level_.table->size(); ++node) {
            entries.push_back({{node, 0}});
        }
        return entries;
    }

    order::Stop& stop_at(Cell cell) {
        // Every tour takes what is on its last node, so that may as well lie at the start.
        if (cell == stage_.cells[StopId::start] || cell == stage_.cells[StopId::end]) {
            return problem_.stops[StopId::start];
        }
        if (cell != stage_.cells.back()) {
            stage_.cells.push_back(cell);
            problem_.stops.emplace_back();
        }
        return problem_.stops.back();
    }

    void add(const Item& item, order::Stop& stop) const {
        if (values_matter_) stop.value += item.value;
        stop.required = stop.required || item.required;
        if (!has_useful_kind(item)) return;
        const auto holding = std::ranges::find(stop.kinds, item.kind, &order::Holding::kind);
        if (holding == stop.kinds.end()) return stop.kinds.push_back({item.kind, 1});
        ++holding->count;
    }

    const Level& level_;
    Stage& stage_;
    order::Problem& problem_;
    bool values_matter_;
    IdVector<KindId, bool> kind_matters_;
};

std::unique_ptr<Legs> legs_over_table(const Level& level, const IdVector<StopId, Cell>& cells, Budget& budget) {
    IdVector<StopId, std::optional<int>> nodes;
    for (const Cell cell : cells) nodes.emplace_back(cell.x);
    if (!level.start) nodes[StopId::start].reset();
    if (!level.start || level.rules.finish == Finish::anywhere) nodes[StopId::end].reset();
    return make_table_legs(*level.table, std::move(nodes), budget);
}

}  // namespace

bool values_matter(const Level& level, Goal goal) { return goal != Goal::time || level.rules.min_value > 0; }

Stage stage_level(const Level& level, Goal goal, Budget& budget, const grid::Reach* reach) {
    Stage stage;
    stage.grain = level.terrain ? grid::grain(level) : level.table->grain();
    order::Problem& problem = stage.problem;
    problem.shape = level.terrain ? order::Shape::walk : level.start ? order::Shape::tour : order::Shape::ring;
    problem.finish = level.rules.finish;
    problem.goal = goal;
    if (level.rules.limit) problem.limit = level.rules.limit->ticks() / stage.grain.ticks();
    problem.min_value = level.rules.min_value;
    problem.kinds_needed = kinds_needed(level);
    StopMaker(level, stage).make(reach);
    if (level.terrain) {
        stage.legs = grid::make_legs(level, stage.cells, budget);
    } else {
        stage.legs = legs_over_table(level, stage.cells, budget);
    }
    return stage;
}

std::vector<Cell> expand(const Level& level, Stage& stage, const order::Route& route) {
    if (level.terrain) return static_cast<grid::GridLegs&>(*stage.legs).expand(route);
    std::vector<Cell> nodes;
    for (const StopId stop : route) {
        const bool is_node = stop == StopId::end ? stage.cells[stop] != stage.cells[StopId::start]
                                                 : stop != StopId::start || level.start;
        if (is_node) nodes.push_back(stage.cells[stop]);
    }
    return nodes;
}

}  // namespace lootpath
