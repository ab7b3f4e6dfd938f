#include "order/state_search/things.hpp"

#include <algorithm>
#include <bit>

namespace lootpath::order {

std::optional<Things> Things::of(const Problem& problem, const std::vector<DoorId>& watched) {
    if (problem.shape == Shape::ring) return std::nullopt;
    Things things(problem, watched);
    if (things.count_ > most) return std::nullopt;
    return things;
}

Things::Things(const Problem& problem, const std::vector<DoorId>& watched)
    : problem_(&problem), gives_(problem.stops.size()), kinds_(problem.counts.size()) {
    values_.reserve(most);
    plain_stops_.reserve(most);
    for (const Lock& lock : problem.doors) {
        Kind& kind = kinds_[lock.key];
        kind.is_key = true;
        kind.is_tallied = kind.is_tallied || lock.spends || lock.needs > 1;
    }
    for (const StopId id : ids(problem.stops)) {
        if (!is_plain(id)) continue;
        plain_stops_.push_back(id);
        number_stop(id);
    }
    for (const StopId id : ids(problem.stops)) {
        if (id != StopId::end && !is_plain(id)) number_stop(id);
    }
    // Having a kind from one stop must make the stops that offer only that kind old news.
    for (const StopId id : ids(problem.stops)) {
        for (const Holding& holding : problem.stops[id].kinds) {
            if (!is_plain(id)) gives_[id] |= kinds_[holding.kind].shared_bit;
        }
    }
    number_doors(watched);
}

Mask Things::new_bit(Value value) {
    if (++count_ > most) return 0;
    const Mask bit = Mask{1} << (count_ - 1);
    values_.push_back(value);
    if (value > 0) valuable_ |= bit;
    return bit;
}

bool Things::needs_own_bit(const Stop& stop) const {
    return stop.value > 0 || stop.required || problem_->shape == Shape::tour ||
           std::ranges::any_of(stop.kinds, [&](const Holding& holding) { return kinds_[holding.kind].is_tallied; });
}

bool Things::is_plain(StopId id) const {
    const Stop& stop = problem_->stops[id];
    return index(id) >= first_ordinary_stop && stop.door == DoorId::none && needs_own_bit(stop) &&
           std::ranges::none_of(stop.kinds, [&](const Holding& holding) { return kinds_[holding.kind].is_key; });
}

void Things::number_stop(StopId id) {
    const Stop& stop = problem_->stops[id];
    const bool on_its_own = needs_own_bit(stop);
    if (on_its_own) gives_[id] = new_bit(stop.value);
    if (stop.required) required_ |= gives_[id];
    for (const Holding& holding : stop.kinds) {
        Kind& kind = kinds_[holding.kind];
        if (!on_its_own && kind.shared_bit == 0) kind.shared_bit = new_bit();
        kind.holders |= on_its_own ? gives_[id] : kind.shared_bit;
        if (kind.is_tallied) kind.gains.push_back({gives_[id], holding.count});
    }
}

void Things::number_doors(const std::vector<DoorId>& watched) {
    for (const DoorId door : ids(problem_->doors)) {
        const Lock& lock = problem_->doors[door];
        Kind& kind = kinds_[lock.key];
        const bool has_bit = lock.spends || std::ranges::find(watched, door) != watched.end();
        opened_.push_back(has_bit ? new_bit() : 0);
        openers_.push_back(has_bit || lock.needs > 1 ? opened_[door] : kind.holders);
        if (lock.spends) kind.spendings.push_back({opened_[door], lock.needs});
    }
    for (const StopId id : ids(problem_->stops)) {
        if (problem_->stops[id].door != DoorId::none) gives_[id] |= opened_[problem_->stops[id].door];
    }
}

std::int64_t Things::keys(const std::vector<Change>& changes, Mask held) {
    std::int64_t total = 0;
    for (const Change& change : changes) total += (held & change.thing) != 0 ? change.keys : 0;
    return total;
}

bool Things::has_keys(DoorId door, Mask held) const {
    const Lock& lock = problem_->doors[door];
    const Kind& kind = kinds_[lock.key];
    return keys(kind.gains, held) - (opened_[door] != 0 ? keys(kind.spendings, held) : 0) >= lock.needs;
}

std::vector<DoorId> Things::slipped_doors(const Route& route) const {
    std::vector<DoorId> slipped;
    IdVector<DoorId, bool> entered(problem_->doors.size());
    Mask held = 0;
    for (const StopId stop : route) {
        if (const DoorId door = problem_->stops[stop].door; door != DoorId::none && !entered[door]) {
            entered[door] = true;
            const Lock& lock = problem_->doors[door];
            const Kind& kind = kinds_[lock.key];
            if (kind.is_tallied && keys(kind.gains, held) - keys(kind.spendings, held) < lock.needs)
                slipped.push_back(door);
        }
        held |= gives_[stop];
    }
    return slipped;
}

Value Things::value(Mask held) const {
    Value total = 0;
    for (Mask rest = held & valuable_; rest != 0; rest &= rest - 1) total += values_[std::countr_zero(rest)];
    return total;
}

bool Things::is_enough(Mask held) const {
    if ((required_ & ~held) != 0) return false;
    int missing = problem_->kinds_needed;
    for (const KindId kind : ids(kinds_)) {
        if (missing <= 0) break;
        if (problem_->counts[kind] && (kinds_[kind].holders & held) != 0) --missing;
    }
    return missing <= 0;
}

}  // namespace lootpath::order
