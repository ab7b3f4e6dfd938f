#include "solve/table_legs.hpp"

#include <utility>

namespace lootpath {
namespace {

class TableLegs final : public Legs {
public:
    TableLegs(const Table& table, IdVector<StopId, std::optional<int>> nodes, Budget& budget)
        : Legs(nodes.size()),
          times_(table),
          nodes_(std::move(nodes)),
          budget_(&budget),
          lookup_work_(table.metric() == Table::Metric::geographic ? 80 : 5) {}

    Work table_work() const override { return static_cast<Work>(stop_count() * stop_count()) * lookup_work_; }

    std::unique_ptr<Legs> fork(Budget& budget) const override {
        auto copy = std::make_unique<TableLegs>(*this);
        copy->budget_ = &budget;
        return copy;
    }

private:
    Ticks find(StopId from, StopId to) override {
        if (!nodes_[from] || !nodes_[to]) return 0;
        budget_->charge(lookup_work_);
        const std::int64_t ticks = times_.between(*nodes_[from], *nodes_[to]).ticks();
        const std::int64_t grain = times_.grain().ticks();
        // Dividing by a constant is several times quicker.
        return grain == Time::ticks_per_unit ? ticks / Time::ticks_per_unit : ticks / grain;
    }

    Ticks estimate(StopId from, StopId to) override { return find(from, to); }

    std::vector<Neighbour> find_nearest(StopId from, std::size_t count) override {
        std::vector<Neighbour> neighbours;
        neighbours.reserve(stop_count());
        for (const StopId to : ids(nodes_)) {
            if (to != from && to != StopId::end) neighbours.push_back({to, find(from, to)});
        }
        keep_nearest(neighbours, count);
        return neighbours;
    }

    std::vector<Ticks> find_all() override {
        const std::size_t count = stop_count();
        std::vector<Ticks> times(count * count);
        for (const StopId from : ids(nodes_)) {
            for (const StopId to : Ids<StopId>(index(from))) {
                times[index(from) * count + index(to)] = times[index(to) * count + index(from)] = find(from, to);
            }
        }
        return times;
    }

    const Table& times_;
    IdVector<StopId, std::optional<int>> nodes_;
    Budget* budget_;
    Work lookup_work_;
};

}  // namespace

std::unique_ptr<Legs> make_table_legs(const Table& table, IdVector<StopId, std::optional<int>> nodes,
                                      Budget& budget) {
    return std::make_unique<TableLegs>(table, std::move(nodes), budget);
}

}  // namespace lootpath
