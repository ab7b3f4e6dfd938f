#include "grid/tabulator.hpp"

#include <atomic>
#include <cstdlib>

#include "grid/cell_search.hpp"
#include "grid/survey.hpp"
#include "support/threads.hpp"

namespace lootpath::grid {
namespace {

/// Less than this is done before a thread would be of use.
constexpr Work least_work_for_threads = 2 * millisecond_of_work;
/// The legs of a route are short, and together cover the map about this many times.
constexpr Work fields_per_route = 3;

/// Where the time between two places lies in a triangular table, for `later` > `earlier`.
std::size_t pair_index(std::size_t later, std::size_t earlier) { return later * (later - 1) / 2 + earlier; }

Ticks time_in(const std::vector<Ticks>& triangle, std::size_t a, std::size_t b) {
    return a == b ? 0 : triangle[pair_index(std::max(a, b), std::min(a, b))];
}

bool has_portal_on_door(const Site& site) {
    for (const PortalNetwork& network : site.level.portals) {
        for (const Cell cell : network.cells) {
            if (site.moves.is_door(site.moves.offset(cell))) return true;
        }
    }
    return false;
}

bool can_measure(Kernel kernel, const Site& site) {
    if (kernel == Kernel::waves)
        return site.moves.is_flat() && !site.moves.has_diagonals() && site.level.doors.empty();
    return kernel == Kernel::cells || !has_portal_on_door(site);
}

struct Forecast {
    Work setup;
    Work per_place;
};

/// Fitted to runs on maps of many kinds. The fewer loops a map has, the more its ways wind, which waves and
/// sweeps pay for and corridors gain by.
Forecast forecast(Kernel kernel, const Site& site, const Census& census) {
    const Work stops = std::ssize(site.stops);
    const Work loops = std::max<Work>(census.loops(), 0);
    const Work winding = 1 + census.cells / (10 * loops + census.cells / 16 + 1);
    // Rough ground takes more passes, and with diagonals it soon takes wide lanes too.
    const Work roughness = site.moves.is_flat() ? 1 : site.moves.has_diagonals() ? 3 : 2;
    switch (kernel) {
        case Kernel::waves: return {site.area() / 16, site.area() * winding / 4 + 40 * stops};
        case Kernel::corridors: return {4 * census.cells + 200 * loops, 100 * loops + 20 * stops};
        case Kernel::sweeps:
            return {2 * site.area(), census.cells * roughness * (1 + 3 * winding) / 2 + 40 * stops};
        case Kernel::cells: break;
    }
    return {4 * site.area(), census.cells * CellSearch::work_per_cell(site.moves)};
}

/// With a search more for each network, and a pass over the table.
Work work_for_jumps(Kernel kernel, const Site& site, const Forecast& cost) {
    const Work networks = kernel == Kernel::cells ? 0 : std::ssize(site.level.portals);
    const auto places = static_cast<double>(networks + std::ssize(site.stops));
    const double work = static_cast<double>(networks) * (static_cast<double>(cost.per_place) + places * places);
    return static_cast<Work>(std::min(work, static_cast<double>(endless_work) / 2));
}

}  // namespace

Tabulator::Tabulator(const Site& site, std::optional<Kernel> kernel)
    : site_(site), places_(site.stops.size()), stop_places_(site.stops.size(), no_place) {
    const Census census = take_census(site.moves);
    Work least = endless_work;
    for (const Kernel candidate : {Kernel::waves, Kernel::corridors, Kernel::sweeps, Kernel::cells}) {
        if (kernel.value_or(candidate) != candidate || !can_measure(candidate, site)) continue;
        const Forecast cost = forecast(candidate, site, census);
        const Work setup = cost.setup + work_for_jumps(candidate, site, cost);
        if (setup + std::ssize(site.stops) * cost.per_place >= least) continue;
        kernel_ = candidate;
        setup_work_ = setup;
        work_per_place_ = cost.per_place;
        least = work();
    }
}

/// Each place is measured to those before it, so the outlying stops come late: the searches that are left
/// then end sooner. Places of many cells come last, as they are cheap to start from and dear to look for.
void Tabulator::list_places() {
    const Terrain& terrain = site_.moves.terrain();
    std::vector<std::pair<int, StopId>> order;
    order.reserve(site_.stops.size());
    for (const StopId stop : ids(site_.stops)) {
        const Cell cell = site_.stops[stop];
        const int outlying = std::abs(2 * cell.x - terrain.width()) + std::abs(2 * cell.y - terrain.height());
        if (stop != StopId::end) order.emplace_back(outlying, stop);
    }
    std::sort(order.begin(), order.end());
    for (const auto& [outlying, stop] : order) {
        stop_places_[stop] = places_.size();
        places_.add({&site_.stops[stop], 1});
    }
    for (const PortalNetwork& network : site_.level.portals) {
        if (kernel_ == Kernel::cells || network.cells.size() < 2) continue;
        hubs_.emplace_back(places_.size(), site_.moves.jump(network));
        places_.add(network.cells);
    }
    if (site_.level.rules.finish == Finish::start) stop_places_[StopId::end] = stop_places_[StopId::start];
    if (site_.open_exits.empty()) return;
    stop_places_[StopId::end] = places_.size();
    places_.add(site_.open_exits);
}

std::unique_ptr<Meter> Tabulator::make_meter(Budget& budget) const {
    switch (kernel_) {
        case Kernel::waves: return make_wave_meter(site_, places_);
        case Kernel::corridors: return make_corridor_meter(site_, places_, budget);
        case Kernel::sweeps: return make_sweep_meter(site_, places_, budget);
        case Kernel::cells: break;
    }
    return make_cell_meter(site_, places_);
}

int Tabulator::threads_for(Work work, const Budget& budget) const {
    // Each thread sets up a meter of its own.
    if (work < std::max(least_work_for_threads, setup_work_ / 2)) return 1;
    const std::int64_t bytes = site_.area() * (kernel_ == Kernel::waves ? 2 : CellSearch::bytes_per_cell);
    const std::int64_t most =
        std::min<std::int64_t>(thread_count(budget), static_cast<std::int64_t>(places_.size()));
    return static_cast<int>(std::clamp<std::int64_t>(budget.limits().bytes / bytes, 1, most));
}

/// Calls `task(meter, number, account)` for each number below `count`, the highest first.
template <class Task>
void Tabulator::share_out(std::size_t count, Work work, Budget& budget, Task task) {
    std::atomic<std::ptrdiff_t> left = static_cast<std::ptrdiff_t>(count);
    const auto take_tasks = [&](int thread, Budget& account) {
        std::unique_ptr<Meter> own;
        std::unique_ptr<Meter>& meter = thread == 0 ? meter_ : own;
        for (std::ptrdiff_t number = 0; (number = --left) >= 0;) {
            if (!meter) meter = make_meter(account);
            task(*meter, static_cast<std::size_t>(number), account);
        }
    };
    run_on_threads(count > 1 ? threads_for(work, budget) : 1, budget, std::ref(take_tasks));
}

/// Floyd and Warshall's closure, through the networks only.
std::vector<Ticks> Tabulator::with_jumps(Budget& budget) const {
    std::vector<Ticks> times = measured_;
    std::vector<Ticks> to_hub(places_.size());
    for (const auto& [hub, jump] : hubs_) {
        for (std::size_t place = 0; place < to_hub.size(); ++place) to_hub[place] = time_in(times, place, hub);
        for (std::size_t from = 1; from < to_hub.size(); ++from) {
            budget.charge(static_cast<Work>(from));
            Ticks* const row = &times[pair_index(from, 0)];
            for (std::size_t to = 0; to < from; ++to) row[to] = std::min(row[to], to_hub[from] + jump + to_hub[to]);
        }
    }
    return times;
}

std::vector<Ticks> Tabulator::by_stop(const std::vector<Ticks>& times, Budget& budget) const {
    const std::size_t count = stop_places_.size();
    const Ticks to_no_place = site_.level.rules.finish == Finish::anywhere ? 0 : never;
    std::vector<Ticks> table;
    table.reserve(count * count);
    for (const std::size_t from : stop_places_) {
        budget.charge(2 * static_cast<Work>(count));
        table.resize(table.size() + count);
        Ticks* next = &table[table.size() - count];
        for (const std::size_t to : stop_places_) {
            *next++ = from != to && (from == no_place || to == no_place) ? to_no_place : time_in(times, from, to);
        }
    }
    const std::size_t end = index(StopId::end);
    for (const StopId stop : site_.locked_exits)
        table[index(stop) * count + end] = table[end * count + index(stop)] = 0;
    return table;
}

std::vector<Ticks> Tabulator::tabulate(Budget& budget) {
    if (places_.size() == 0) list_places();
    measured_.assign(pair_index(places_.size(), 0), never);
    share_out(places_.size() - 1, work() - setup_work_, budget,
              [&](Meter& meter, std::size_t task, Budget& account) {
                  const std::size_t place = task + 1;
                  meter.measure(place, {&measured_[pair_index(place, 0)], place}, account);
              });
    return hubs_.empty() ? by_stop(measured_, budget) : by_stop(with_jumps(budget), budget);
}

void Tabulator::trace(std::span<Passage> passages, Budget& budget) {
    share_out(passages.size(), fields_per_route * work_per_place_, budget,
              [&](Meter& meter, std::size_t task, Budget& account) {
                  Passage& passage = passages[task];
                  const std::size_t from = stop_places_[passage.from];
                  const std::size_t to = stop_places_[passage.to];
                  if (time_in(measured_, from, to) == passage.time)
                      meter.trace(from, to, passage.time, passage.cells.emplace(), account);
              });
}

}  // namespace lootpath::grid
