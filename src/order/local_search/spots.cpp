#include "order/local_search/spots.hpp"

#include "order/local_search/tuning.hpp"

namespace lootpath::order::local {
namespace {

constexpr Work glance_work = 2;
constexpr Work spot_work = 6;
/// One neighbour in 2^blink_bits is overlooked, so that the same ruin is not always rebuilt the same way.
constexpr int blink_bits = 4;

}  // namespace

void SpotFinder::try_after(StopId after) {
    if (tour_.is_seam_after(after)) return;
    const Ticks old = tour_.leg_after(after);
    const Ticks room = std::min(best_.cost + old, never);
    const Ticks in = atlas_.has_doors() ? tour_.leg(after, stop_, after, room) : atlas_.direct(stop_, after, room);
    if (in >= room) return;
    // A link that is blocked already is no worse for staying so.
    const Ticks out = old >= never ? never : tour_.leg(stop_, tour_.next(after), after, room - in);
    if (old >= never ? in < best_.cost : in + out < room) best_ = {after, in + out - old};
}

void SpotFinder::try_beside(const Neighbour& near) {
    for (const bool forward : {true, false}) {
        const StopId after = forward ? near.stop : tour_.previous(near.stop);
        if (atlas_.has_doors()) {
            try_after(after);
            continue;
        }
        const Ticks old = tour_.leg_after(after);
        const Ticks room = std::min(best_.cost + old, never) - near.time;
        if (room <= 0 || tour_.is_seam_after(after)) continue;
        const Ticks far = atlas_.direct(stop_, tour_.beside(near.stop, forward), room);
        if (far < room) best_ = {after, near.time + far - old};
    }
}

SpotFinder& SpotFinder::try_near(std::span<const StopId> gaps, Random& random) {
    if (tour_.size() <= tuning::short_route) return try_everywhere();
    std::uint64_t blinks = random.bits();
    int wanted = tuning::insertion_breadth;
    Work work = spot_work;
    for (const Neighbour& near : atlas_.neighbours(stop_)) {
        work += glance_work;
        if (!tour_.has(near.stop)) continue;
        blinks >>= blink_bits;
        if (blinks % (1 << blink_bits) == 0) continue;
        try_beside(near);
        work += 2 * spot_work;
        if (--wanted == 0) break;
    }
    for (const StopId gap : gaps) {
        if (wanted == 0 || !tour_.has(gap)) continue;
        try_after(gap);
        work += spot_work;
    }
    atlas_.budget.charge(work);
    return *this;
}

SpotFinder& SpotFinder::try_stretch(StopId first, StopId last) {
    // Doors never shut again, so what is out of reach from the last place is so from all, or is no use.
    if (atlas_.has_doors()) {
        const StopId from = last == StopId::end ? tour_.previous(last) : last;
        if (tour_.leg(from, stop_, from) >= never) return *this;
    }
    for (StopId after = first;; after = tour_.next(after)) {
        try_after(after);
        atlas_.budget.charge(spot_work);
        if (after == last) return *this;
    }
}

SpotFinder& SpotFinder::try_everywhere() {
    // A good place first lets bounds rule out most of the lazy legs.
    if (tour_.size() > tuning::short_route && !best_) {
        const auto bound = [&](StopId stop) { return stop == StopId::end ? never : atlas_.direct(stop_, stop, 0); };
        const StopId nearest = *std::ranges::min_element(tour_.stops(), {}, bound);
        try_after(nearest);
        try_after(tour_.previous(nearest));
    }
    const StopId first = atlas_.is_ring() ? tour_.stops().front() : StopId::start;
    return try_stretch(first, tour_.previous(first));
}

}  // namespace lootpath::order::local
