#include "grid/grid_legs.hpp"

#include <algorithm>
#include <utility>

#include "grid/lazy_legs.hpp"

namespace lootpath::grid {
namespace {

class SiteLegs final : public GridLegs {
public:
    SiteLegs(std::shared_ptr<const Site> site, Budget& budget)
        : GridLegs(site->stops.size()), site_(std::move(site)), budget_(budget) {}
    SiteLegs(const SiteLegs& other, Budget& budget)
        : GridLegs(other),
          site_(other.site_),
          budget_(budget),
          lazy_(other.lazy_ && !is_tabulated() ? other.lazy_->fork(budget) : nullptr) {}

    Work table_work() const override {
        return std::ssize(site_->stops) * site_->area() * CellSearch::work_per_cell(site_->moves);
    }
    std::unique_ptr<Legs> fork(Budget& budget) const override { return std::make_unique<SiteLegs>(*this, budget); }

    std::vector<Cell> expand(std::span<const StopId> route) override {
        std::vector<Cell> path{site_->stops[route.front()]};
        for (std::size_t at = 1; at < route.size(); ++at) {
            const StopId from = route[at - 1];
            StopId to = route[at];
            if (to == StopId::end && site_->level.rules.finish == Finish::start) to = StopId::start;
            if (to != StopId::end || !is_finished_at(from)) lazy().append_leg(from, to, path);
        }
        return path;
    }

private:
    Ticks find(StopId from, StopId to) override { return lazy().between(from, to); }
    Ticks estimate(StopId from, StopId to) override { return lazy().at_least(from, to); }
    std::vector<Neighbour> find_nearest(StopId from, std::size_t count) override {
        return lazy().nearest(from, count);
    }

    std::vector<Ticks> find_all() override {
        const std::size_t count = stop_count();
        std::vector<Ticks> table(count * count, never);
        for (const StopId from : Ids<StopId>(count)) {
            table[index(from) * count + index(from)] = 0;
            for (const Neighbour& near : lazy().nearest(from, count)) {
                table[index(from) * count + index(near.stop)] = near.time;
                table[index(near.stop) * count + index(from)] = near.time;
            }
        }
        return table;
    }

    bool is_finished_at(StopId stop) const {
        return site_->level.rules.finish == Finish::anywhere ||
               std::binary_search(site_->locked_exits.begin(), site_->locked_exits.end(), stop);
    }

    LazyLegs& lazy() {
        if (!lazy_) lazy_ = std::make_unique<LazyLegs>(*site_, std::make_shared<const Marks>(*site_), budget_);
        return *lazy_;
    }

    std::shared_ptr<const Site> site_;
    Budget& budget_;
    std::unique_ptr<LazyLegs> lazy_;
};

}  // namespace

std::unique_ptr<GridLegs> make_legs(const Level& level, IdVector<StopId, Cell> stops, Budget& budget) {
    return std::make_unique<SiteLegs>(std::make_shared<const Site>(level, std::move(stops)), budget);
}

}  // namespace lootpath::grid
