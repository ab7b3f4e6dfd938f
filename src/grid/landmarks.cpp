#include "grid/landmarks.hpp"

#include <limits>

namespace lootpath::grid {
namespace {

/// Times are cut off here. That keeps the bounds true, as it can only narrow a difference.
constexpr Ticks most_units = std::numeric_limits<std::int32_t>::max();
/// Fine enough to order a search, and coarse enough for a million steps.
constexpr Ticks units_per_step = 2048;

}  // namespace

Landmarks::Landmarks(const Site& site, CellSearch& search, Budget& budget)
    : unit_(std::max<Ticks>(1, site.moves.at_least(1, 0) / units_per_step)),
      times_(site.moves.terrain().padded().size()) {
    // Each landmark is the stop that is farthest from those before it, and from the start.
    IdVector<StopId, Ticks> to_nearest(site.stops.size(), never);
    to_nearest[StopId::end] = -1;
    Offset source = site.offset(StopId::start);
    for (std::size_t round = 0; round <= count; ++round) {
        search.spread({&source, 1}, budget, [](Offset) { return false; });
        for (const StopId stop : ids(site.stops)) {
            if (stop == StopId::end) continue;
            const Ticks time = site.is_door(stop) ? 0 : search.time(site.offset(stop));
            to_nearest[stop] = std::min(to_nearest[stop], time);
        }
        for (Offset at = 0; round > 0 && at < std::ssize(times_.all()); ++at) {
            budget.charge(4);
            times_[at][round - 1] = static_cast<std::int32_t>(std::min(search.time(at) / unit_, most_units));
        }
        source = site.offset(static_cast<StopId>(std::ranges::max_element(to_nearest) - to_nearest.begin()));
    }
}

}  // namespace lootpath::grid
