// Anneals for the quickest tour, then the richest, then for limits in between, in passes that grow finer and
// longer. The tour wanders to either side of its limit, and every point that it passes is shown to the front.

#include <cmath>

#include "order/local_search/annealer.hpp"
#include "order/local_search/local_search.hpp"

namespace lootpath::order {
namespace {

/// A front holds a route for each point, so on large levels the points are kept apart.
constexpr std::size_t most_stops_on_front = 16'000'000;
constexpr int first_limits = 4;
constexpr int most_limits = 64;
constexpr double first_pass_sweeps = 1;
constexpr double pass_growth = 1.5;

class FrontOutlet : public local::Outlet {
public:
    FrontOutlet(const Problem& problem, Legs& legs, Front& front) : problem_(problem), legs_(legs), front_(front) {
        const std::size_t points = most_stops_on_front / problem.stops.size() + 1;
        if (points < problem.stops.size()) spacing_ = total_value(problem) / static_cast<Value>(points);
    }

    bool wants(const Score& score) const override {
        if (!front_.would_keep(score)) return false;
        const bool is_new_end = front_.time_for(score.value) == never || score.time < front_.time_for(0);
        return is_new_end || front_.would_keep({score.value - spacing_, score.time});
    }
    void take(Route route, const Score&) override {
        // A door on the way may hold items that the tour did not count.
        const Score score = assess(problem_, legs_, route).value();
        front_.add({std::move(route), score});
    }

private:
    const Problem& problem_;
    Legs& legs_;
    Front& front_;
    Value spacing_ = 0;
};

class CurveTracer {
public:
    CurveTracer(const Problem& problem, Legs& legs, Front& front, Budget& budget, std::uint64_t seed, Work work)
        : problem_(problem),
          front_(front),
          until_(budget.spent() + std::min(work, endless_work)),
          random_(seed),
          atlas_(problem, legs, budget),
          outlet_(problem, legs, front),
          annealer_(atlas_, random_, outlet_) {}

    void trace() {
        for (int limits = first_limits; has_time(); limits = std::min(2 * limits, most_limits)) {
            anneal({false, problem_.limit, problem_.min_value}, true);
            anneal({true, problem_.limit, problem_.min_value}, true);
            if (!front_.points().empty()) sweep(limits);
            sweeps_ *= pass_growth;
        }
    }

private:
    bool has_time() const { return atlas_.budget.spent() < until_; }

    void sweep(int limits) {
        const Ticks least = front_.points().front().score.time;
        const auto span = static_cast<double>(front_.points().back().score.time - least);
        for (int step = limits - 1; step >= 0; --step) {
            const Ticks limit = least + std::llround(span * (step + random_.fraction()) / limits);
            anneal({true, limit, problem_.min_value}, step == limits - 1 || random_.chance(0.5));
        }
    }

    void anneal(const local::Aim& aim, bool afresh) {
        if (!has_time()) return;
        if (afresh) {
            annealer_.start_afresh(aim, front_.points().size() > 1 ? random_.between(0, 1) : 0);
        } else {
            annealer_.start_from(aim, local::Member(annealer_.best()));
        }
        for (annealer_.plan(local::tuning::hot, sweeps_); !annealer_.is_done() && has_time();) annealer_.step();
    }

    const Problem& problem_;
    Front& front_;
    Work until_;
    Random random_;
    local::Atlas atlas_;
    FrontOutlet outlet_;
    local::Annealer annealer_;
    double sweeps_ = first_pass_sweeps;
};

}  // namespace

void trace_curve(const Problem& problem, Legs& legs, Front& front, Budget& budget, std::uint64_t seed, Work work) {
    if (problem.shape == Shape::ring && problem.stops.size() == first_ordinary_stop) return;
    CurveTracer(problem, legs, front, budget, seed, work).trace();
}

}  // namespace lootpath::order
