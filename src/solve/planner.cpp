#include "solve/planner.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "check/replay.hpp"
#include "grid/kinds_search.hpp"
#include "order/state_search/state_search.hpp"
#include "order/tighten.hpp"
#include "solve/prepare.hpp"
#include "solve/schedule.hpp"

namespace lootpath {
namespace {

void set_walk(Plan& plan, const Level& level, std::vector<Cell> walk) {
    Verdict verdict = replay_own_walk(level, walk);
    plan.value = verdict.value;
    plan.time = verdict.time;
    plan.collected = std::move(verdict.collected);
    plan.path = std::move(walk);
}

/// The status follows from the figures alone, so `optimal` cannot disagree with them.
void set_status(Plan& plan, Goal goal) {
    if (!plan.time && !plan.value) return;
    if (plan.value > plan.value_bound || (plan.time && plan.time < plan.time_bound)) {
        throw std::logic_error("a walk beats the bound that was proved for it");
    }
    const bool value_met = goal == Goal::time || plan.value == plan.value_bound;
    const bool time_met = goal == Goal::value || plan.time == plan.time_bound;
    plan.status = value_met && time_met ? Status::optimal : Status::feasible;
}

/// Plans by way of stops and legs.
class RoutePlanner {
public:
    RoutePlanner(const Level& level, Stage& stage, Effort& effort)
        : level_(level), stage_(stage), effort_(effort), board_(stage.problem) {
        effort.watch([this] { return figures(); });
    }
    RoutePlanner(const RoutePlanner&) = delete;
    ~RoutePlanner() { effort_.watch({}); }

    Plan plan(Method method) {
        runs_to_its_end([&] {
            if (method == Method::automatic && !stage_.legs->is_tabulated()) walk_straight_to_the_end();
            takes_all_value_ = order::require_free_value(stage_.problem);
            search_for_best(method, stage_.problem, *stage_.legs, board_, effort_, [&] { rehearse(); });
        });
        if (board_.is_impossible()) {
            if (board_.best_score()) throw std::logic_error("a level with a legal route was proved impossible");
            // A staged level has enough within reach, so only time or keys can run out. Here the ticks did.
            if (!level_.rules.limit && std::ranges::none_of(level_.doors, &Door::spends)) refuse_long_walk();
            return {.status = Status::impossible};
        }
        if (effort_.options().totals_only) {
            const Progress totals = figures();
            if (level_.rules.goal != Goal::time) plan_.value = totals.value;
            if (level_.rules.goal != Goal::value) plan_.time = totals.time;
        } else {
            effort_.allow_wrapping_up();
            runs_to_its_end([&] { walk_best_route(); });
        }
        set_bounds(plan_);
        set_status(plan_, level_.rules.goal);
        return std::move(plan_);
    }

private:
    /// A walk may cross items that its route does not list, so an earlier one can still be the better.
    void walk(const order::Route& route) {
        Plan walked;
        set_walk(walked, level_, expand(level_, stage_, route));
        const auto score = [](const Plan& plan) { return order::Score{*plan.value, plan.time->ticks()}; };
        if (!plan_.time || !order::is_better(level_.rules.goal, score(plan_), score(walked)))
            plan_ = std::move(walked);
    }

    void walk_best_route() {
        if (const std::optional<order::Found> best = board_.best()) walk(best->route);
    }

    /// On a large level a short timeout may end before the search has a route; a poor walk is better than none.
    void walk_straight_to_the_end() {
        const order::Route straight{StopId::start, StopId::end};
        if (!effort_.options().totals_only && order::assess(stage_.problem, *stage_.legs, straight)) walk(straight);
    }

    /// Walks the first route, to have a walk whatever happens, and to learn how long walking the last will take.
    void rehearse() {
        if (effort_.options().totals_only || !effort_.options().timeout) return;
        const Budget::Clock::time_point began = Budget::Clock::now();
        walk_best_route();
        effort_.hold_back(2 * (Budget::Clock::now() - began));
    }

    template <class Figures>
    void set_bounds(Figures& figures) const {
        const Goal goal = level_.rules.goal;
        figures.value_bound = values_matter(level_, goal) ? board_.value_bound() : value_of_everything(level_);
        const Value worth = goal == Goal::time ? 0 : figures.value.value_or(0);
        // With all value required, the board's times say nothing of walks that are worth less.
        const bool applies = !takes_all_value_ || figures.value == figures.value_bound;
        figures.time_bound = in_level_time(applies ? board_.time_bound(worth) : 0, stage_.grain);
    }

    Progress figures() const {
        Progress progress;
        if (board_.is_impossible()) return progress;
        if (const std::optional<order::Score> best = board_.best_score()) {
            if (values_matter(level_, level_.rules.goal)) progress.value = best->value;
            progress.time = in_level_time(best->time, stage_.grain);
        }
        set_bounds(progress);
        return progress;
    }

    const Level& level_;
    Stage& stage_;
    Effort& effort_;
    bool takes_all_value_ = false;
    order::Scoreboard board_;
    Plan plan_;
};

/// Stops and legs cost a field for each item; the search over cells, up to one for each set of kinds.
bool suits_kinds_search(Method method, const Level& level) {
    const std::size_t items = level.items.size();
    if (!level.terrain || (method != Method::kinds_search && (method != Method::automatic || items <= few_items)))
        return false;
    if (level.rules.min_value > 0 || (level.rules.goal != Goal::time && value_of_everything(level) > 0))
        return false;
    const std::optional<int> bits = grid::kinds_search_bits(level);
    return bits && (method == Method::kinds_search || std::size_t{1} << *bits <= 4 * items ||
                    items + level.doors.size() >= order::StateSearch::most_stops / 2);
}

Plan plan_by_kinds(const Level& level, Effort& effort) {
    const bool wants_cells = !effort.options().totals_only;
    grid::QuickestWalk walk = grid::search_kinds(level, wants_cells, effort.budget());
    if (!walk.time) return {.status = Status::impossible};
    Plan plan{.value_bound = value_of_everything(level), .time_bound = walk.time};
    if (level.rules.goal != Goal::time) plan.value = 0;
    if (level.rules.goal != Goal::value) plan.time = walk.time;
    if (wants_cells) set_walk(plan, level, std::move(walk.cells));
    set_status(plan, level.rules.goal);
    return plan;
}

}  // namespace

Value value_of_everything(const Level& level) {
    Value total = 0;
    for (const Item& item : level.items) total += item.value;
    return total;
}

Plan make_plan(Method method, const Level& level, Effort& effort) {
    Plan plan;
    if (suits_kinds_search(method, level) && runs_to_its_end([&] { plan = plan_by_kinds(level, effort); }))
        return plan;
    if (method == Method::kinds_search) return plan;

    std::optional<Stage> stage;
    if (!runs_to_its_end([&] { stage = prepare(method, level, level.rules.goal, effort); })) {
        return {.value_bound = value_of_everything(level), .time_bound = Time()};
    }
    if (!stage) return {.status = Status::impossible};
    return RoutePlanner(level, *stage, effort).plan(method);
}

Verdict replay_own_walk(const Level& level, const std::vector<Cell>& walk) {
    Verdict verdict = replay(level, walk, Jumps::allowed);
    if (!verdict.legal) throw std::logic_error("a search gave a walk that fails its replay: " + verdict.fault);
    return verdict;
}

}  // namespace lootpath
