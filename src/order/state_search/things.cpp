#include "order/state_search/things.hpp"

#include <algorithm>
#include <bit>

namespace lootpath::order {

std::optional<Things> Things::of(const Problem& problem) {
    if (problem.shape == Shape::ring) return std::nullopt;
    Things things(problem);
    if (things.count_ > most) return std::nullopt;
    return things;
}

Things::Things(const Problem& problem)
    : problem_(&problem), gives_(problem.stops.size()), kinds_(problem.counts.size()) {
    values_.reserve(most);
    plain_stops_.reserve(most);
    for (const Lock& lock : problem.doors) {
        Kind& kind = kinds_[lock.key];
        kind.is_key = true;
        kind.is_spent = kind.is_spent || lock.spends;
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
    number_doors();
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
        if (kind.is_tallied) kind.changes.push_back({gives_[id], holding.count});
    }
}

void Things::number_doors() {
    IdVector<DoorId, Mask> opened;
    for (const Lock& lock : problem_->doors) {
        Kind& kind = kinds_[lock.key];
        opened.push_back(kind.is_spent ? new_bit() : 0);
        openers_.push_back(kind.is_spent || lock.needs > 1 ? opened.back() : kind.holders);
        if (lock.spends) kind.changes.push_back({opened.back(), -lock.needs});
    }
    for (const StopId id : ids(problem_->stops)) {
        if (problem_->stops[id].door != DoorId::none) gives_[id] |= opened[problem_->stops[id].door];
    }
}

bool Things::has_keys(const Lock& lock, Mask held) const {
    std::int64_t keys = 0;
    for (const Change& change : kinds_[lock.key].changes) keys += (held & change.thing) != 0 ? change.keys : 0;
    return keys >= lock.needs;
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
