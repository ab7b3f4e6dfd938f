#include "order/local_search/locksmith.hpp"

#include <boost/container/small_vector.hpp>

#include "order/local_search/spots.hpp"

namespace lootpath::order::local {
namespace {

/// Keys can lie behind each other's doors, so fetching must give up some time.
constexpr int fetches_a_door = 3;
constexpr int most_fetches = 60;
constexpr int keys_compared = 4;
constexpr std::size_t few_keys = 16;
constexpr int looks_on_the_way = 100;
constexpr double other_way_chance = 0.2;
constexpr Work passing_work = 4;

}  // namespace

void Locksmith::mend(bool fetches_keys, std::vector<StopId>& dropped) {
    if (!atlas_.has_doors()) return;
    tour_.refresh();
    const auto door_count = static_cast<int>(atlas_.problem.doors.size());
    int fetches = std::min(most_fetches, fetches_a_door * (door_count + 1));
    for (StopId from = StopId::start; tour_.blocked_legs() > 0; tour_.refresh()) {
        from = first_blocked(from);
        const StopId to = tour_.next(from);
        if ((fetches_keys || to == StopId::end) && fetches-- > 0 && open_way(from)) {
            from = StopId::start;
        } else if (to == StopId::end) {
            return;
        } else {
            tour_.remove(to);
            dropped.push_back(to);
        }
    }
}

StopId Locksmith::first_blocked(StopId from) const {
    for (; tour_.leg_after(from) < never; from = tour_.next(from)) atlas_.budget.charge(passing_work);
    return from;
}

bool Locksmith::open_way(StopId from) {
    const StopId door_stop = shut_door(from);
    if (door_stop == StopId::none) return false;
    const DoorId door = atlas_.problem.stops[door_stop].door;
    const Lock& lock = atlas_.problem.doors[door];
    const std::int64_t lacking = lock.needs - held(lock.key, from);
    if (lacking > 0) {
        std::int64_t fetched = 0;
        while (fetched < lacking && fetch_key(lock.key, from)) ++fetched;
        return fetched > 0;
    }
    if (door_stop == tour_.next(from) || door_stop == from) return false;
    if (tour_.has(door_stop)) tour_.remove(door_stop);
    tour_.insert(door_stop, from);
    return true;
}

// The first shut door on the quickest way, or now and then on a way round some of its shut doors.
StopId Locksmith::shut_door(StopId from) {
    const StopId to = tour_.next(from);
    for (const double chance : {other_way_chance, 0.0}) {
        const auto is_allowed = [&](DoorId door) { return tour_.is_open(door, from) || !random_.chance(chance); };
        const Ways::Way way = atlas_.ways().find(from, to, is_allowed);
        if (way.time >= never) continue;
        const std::size_t count = way.crossings.size();
        for (std::size_t at = 0; at < count; ++at) {
            const Ways::Crossing& crossing = way.crossings[from < to ? at : count - 1 - at];
            if (!tour_.is_open(crossing.door, from)) return crossing.stop;
        }
        const DoorId own = atlas_.problem.stops[to].door;
        return own == DoorId::none || tour_.is_open(own, from) ? StopId::none : to;
    }
    return StopId::none;
}

std::int64_t Locksmith::held(KindId key, StopId when) const {
    std::int64_t count = 0;
    for (const StopId stop : atlas_.holders(key)) {
        if (is_held(stop, when)) count += keys_at(stop, key);
    }
    for (const DoorId door : ids(atlas_.problem.doors)) {
        const Lock& lock = atlas_.problem.doors[door];
        if (lock.key == key && lock.spends && tour_.is_open(door, when)) count -= lock.needs;
    }
    atlas_.budget.charge(passing_work * (std::ssize(atlas_.holders(key)) + std::ssize(atlas_.problem.doors)));
    return count;
}

int Locksmith::keys_at(StopId stop, KindId key) const {
    const std::vector<Holding>& kinds = atlas_.problem.stops[stop].kinds;
    const auto keys = std::ranges::find(kinds, key, &Holding::kind);
    return keys == kinds.end() ? 0 : keys->count;
}

// Where keys are plenty, some lie beside the tour: takes the cheapest of the first few that it sees.
bool Locksmith::fetch_key_on_the_way(KindId key, StopId by) {
    StopId chosen = StopId::none;
    Spot best;
    for (int looks = looks_on_the_way, wanted = keys_compared; looks > 0 && wanted > 0; --looks) {
        const StopId stop = tour_.any_stop(random_);
        if (!is_held(stop, by)) continue;
        const std::span<const Neighbour> near = atlas_.neighbours(stop);
        const auto other = std::ranges::find_if(
            near, [&](const Neighbour& one) { return !tour_.has(one.stop) && keys_at(one.stop, key) > 0; });
        atlas_.budget.charge(passing_work * (other - near.begin() + 1));
        if (other == near.end()) continue;
        const Spot spot = SpotFinder(atlas_, tour_, other->stop, best.cost).try_stretch(stop, stop).best();
        if (spot) std::tie(chosen, best) = std::pair(other->stop, spot);
        --wanted;
    }
    if (best) tour_.insert(chosen, best.after);
    return static_cast<bool>(best);
}

// Puts a key that is not yet held just after `by` or before it. If none is within reach, the next round of
// mending must open the way to it.
bool Locksmith::fetch_key(KindId key, StopId by) {
    if (atlas_.holders(key).size() > few_keys && fetch_key_on_the_way(key, by)) return true;
    boost::container::small_vector<StopId, few_keys> keys;
    for (const StopId stop : atlas_.holders(key)) {
        if (!is_held(stop, by)) keys.push_back(stop);
    }
    atlas_.budget.charge(passing_work * std::ssize(atlas_.holders(key)));
    if (keys.empty()) return false;
    random_.shuffle(keys);
    const auto compared = static_cast<std::size_t>(random_.between(1, keys_compared));
    StopId chosen = keys.front();
    Spot best{by, never};
    for (std::size_t at = 0; at < keys.size() && at < (best.cost < never ? 1 : keys_compared) * compared; ++at) {
        const Spot spot = SpotFinder(atlas_, tour_, keys[at], best.cost).try_stretch(StopId::start, by).best();
        if (spot) std::tie(chosen, best) = std::pair(keys[at], spot);
    }
    if (tour_.has(chosen)) tour_.remove(chosen);
    tour_.insert(chosen, best.after);
    return true;
}

}  // namespace lootpath::order::local
