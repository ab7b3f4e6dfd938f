#include "order/local_search/crossover.hpp"

#include <algorithm>

namespace lootpath::order::local {
namespace {

constexpr Work comparing_work = 15;
constexpr Work assembly_work = 8;
constexpr Work joining_work = 20;
constexpr int joining_breadth = 5;

bool replace_side(std::array<StopId, 2>& sides, StopId old, StopId with) {
    if (sides[0] != old && sides[1] != old) return false;
    sides[sides[0] == old ? 0 : 1] = with;
    return true;
}

}  // namespace

Crossover::Links Crossover::links_of(const Order& order) const {
    Links links(atlas_.stop_count());
    for (const StopId stop : ids(links)) links[stop] = {stop, stop};
    StopId last = order.back();
    for (const StopId stop : order) {
        links[stop][0] = last;
        links[last][1] = stop;
        last = stop;
    }
    return links;
}

std::size_t Crossover::compare(const Order& base, const Order& donor) {
    cycles_.clear();
    std::array unshared{links_of(base), links_of(donor)};
    for (const StopId stop : ids(unshared[0])) {
        for (StopId& side : unshared[0][stop]) {
            if (replace_side(unshared[1][stop], side, StopId::none)) side = StopId::none;
        }
    }
    IdVector<StopId, int> left_at(atlas_.stop_count(), -1);
    for (const StopId stop : ids(unshared[0])) trace_cycles(stop, unshared, left_at);
    random_.shuffle(cycles_);
    atlas_.budget.charge(comparing_work * std::ssize(left_at));
    return cycles_.size();
}

// Walks at random, and cuts off a cycle whenever it is back where it once left by a link of the base.
void Crossover::trace_cycles(StopId from, std::array<Links, 2>& unshared, IdVector<StopId, int>& left_at) {
    std::vector<StopId> walk;
    for (StopId stop = from; !walk.empty() || unshared[0][stop] != Sides{StopId::none, StopId::none};) {
        left_at[stop] = static_cast<int>(walk.size());
        for (Links& links : unshared) {
            walk.push_back(stop);
            std::size_t side = random_.below(std::size_t{2});
            if (links[stop][side] == StopId::none) side = 1 - side;
            const StopId next = std::exchange(links[stop][side], StopId::none);
            replace_side(links[next], stop, StopId::none);
            stop = next;
        }
        if (left_at[stop] < 0) continue;
        const auto first = static_cast<std::size_t>(left_at[stop]);
        cycles_.emplace_back(walk.begin() + left_at[stop], walk.end());
        for (std::size_t at = first; at < walk.size(); at += 2) left_at[walk[at]] = -1;
        walk.resize(first);
    }
}

bool Crossover::trade(const std::vector<StopId>& cycle) {
    for (std::size_t at = 0; at < cycle.size(); at += 2) {
        if (!replace_side(links_[cycle[at]], cycle[at + 1], StopId::none)) return false;
        if (!replace_side(links_[cycle[at + 1]], cycle[at], StopId::none)) return false;
    }
    for (std::size_t at = 1; at < cycle.size(); at += 2) {
        const StopId next = cycle[(at + 1) % cycle.size()];
        replace_side(links_[cycle[at]], StopId::none, next);
        replace_side(links_[next], StopId::none, cycle[at]);
    }
    return true;
}

Order Crossover::loop_from(StopId first, StopId behind) const {
    Order loop;
    for (StopId stop = first; loop.empty() || stop != first;) {
        loop.push_back(stop);
        behind = std::exchange(stop, links_[stop][links_[stop][0] == behind ? 1 : 0]);
    }
    atlas_.budget.charge(assembly_work * std::ssize(loop));
    return loop;
}

Order Crossover::child(const Order& base, std::size_t cycle, std::vector<StopId>& lost) {
    links_ = links_of(base);
    atlas_.budget.charge(2 * std::ssize(links_));
    if (!trade(cycles_[cycle])) return {};
    const auto is_on = [&](StopId stop) { return links_[stop][0] != stop; };
    const auto kept = std::ranges::find_if(base, is_on);
    if (kept == base.end()) return {};
    const auto main_loop = [&] { return loop_from(*kept, atlas_.is_ring() ? links_[*kept][0] : StopId::end); };
    IdVector<StopId, char> is_in_main(atlas_.stop_count());
    IdVector<StopId, char> is_in_loop(atlas_.stop_count());
    Order order = main_loop();
    for (std::size_t marked = 0; const StopId stop : cycles_[cycle]) {
        for (; marked < order.size(); ++marked) is_in_main[order[marked]] = true;
        if (!is_on(stop) || is_in_main[stop]) continue;
        join_or_drop(loop_from(stop, links_[stop][0]), is_in_loop);
        order = main_loop();
        marked = 0;
    }
    lost.clear();
    std::ranges::fill(is_in_main, false);
    for (const StopId stop : order) is_in_main[stop] = true;
    std::ranges::remove_copy_if(base, std::back_inserter(lost), [&](StopId stop) { return is_in_main[stop]; });
    return order;
}

// Swaps a link of the loop and a near link of another for two that join them. With doors, it takes them as open.
void Crossover::join_or_drop(const Order& loop, IdVector<StopId, char>& is_in_loop) {
    const auto leg = [&](StopId a, StopId b, Ticks cap = never) {
        return atlas_.has_doors() ? atlas_.ways().find(a, b, any_door).time : atlas_.direct(a, b, cap);
    };
    for (const StopId stop : loop) is_in_loop[stop] = true;
    std::array<StopId, 4> best{};
    Ticks least = never;
    for (const StopId a : loop) {
        int breadth = joining_breadth;
        for (const Neighbour& near : atlas_.neighbours(a)) {
            const StopId c = near.stop;
            if (is_in_loop[c] || links_[c][0] == c) continue;
            for (const StopId b : links_[a]) {
                for (const StopId d : links_[c]) {
                    if (Atlas::is_terminal(c) && Atlas::is_terminal(d)) continue;
                    const Ticks rest = near.time - leg(a, b) - leg(c, d);
                    const Ticks cost = rest < least ? rest + leg(b, d, std::min(least - rest, never)) : never;
                    if (cost < least && rest > -never / 2)
                        std::tie(least, best) = std::pair(cost, std::array{a, b, c, d});
                }
            }
            atlas_.budget.charge(2 * joining_work);
            if (--breadth == 0) break;
        }
        atlas_.budget.charge(joining_work);
    }
    for (const StopId stop : loop) {
        is_in_loop[stop] = false;
        if (least == never) links_[stop] = {stop, stop};
    }
    if (least == never) return;
    for (std::size_t at = 0; at < best.size(); ++at) replace_side(links_[best[at]], best[at ^ 1], best[at ^ 2]);
}

}  // namespace lootpath::order::local
