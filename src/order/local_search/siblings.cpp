// A shortest path through layers: one layer for each stop of a stretch, holding the stops of its kind.
// The stops on either side of the stretch stay. Time: the stretch times the square of a layer.

#include "order/local_search/siblings.hpp"

#include "order/local_search/tuning.hpp"

namespace lootpath::order::local {
namespace {

constexpr Work layer_leg_work = 3;

}  // namespace

bool SiblingChooser::can_change(StopId stop) const {
    const KindId kind = atlas_.facts(stop).plain_kind;
    return kind != KindId::none && atlas_.holders(kind).size() > 1 && !tour_.is_spare(stop);
}

Ticks SiblingChooser::choose() {
    if (atlas_.problem.kinds_needed == 0 || tour_.size() < 2 || tour_.blocked_legs() > 0) return 0;
    open_.clear();
    tour_.for_each_changed([&](StopId stop) {
        if (can_change(stop)) open_.add(stop);
    });
    // One stop of a ring must stay, for the path to begin and end at.
    if (std::ssize(open_.stops()) == tour_.size()) {
        random_.shuffle(open_.stops());
        open_.pop();
    }
    Ticks saved = 0;
    for (const StopId stop : open_.stops()) {
        if (!tour_.has(stop) || open_.has(tour_.previous(stop))) continue;
        saved += choose_along(tour_.previous(stop));
    }
    return saved;
}

Ticks SiblingChooser::choose_along(StopId before) {
    stretch_.clear();
    Ticks was = tour_.leg_after(before);
    StopId beyond = tour_.next(before);
    for (; open_.has(beyond); beyond = tour_.next(beyond)) {
        stretch_.push_back(beyond);
        was += tour_.leg_after(beyond);
    }
    stretch_.push_back(beyond);
    choices_.assign(1, {before, 0, 0});
    std::size_t last_layer = 0;
    for (std::size_t at = 0; at < stretch_.size(); ++at) {
        const std::size_t layer = choices_.size();
        add_layer(stretch_[at], at + 1 < stretch_.size(), last_layer, was);
        if (choices_.size() == layer) return 0;
        last_layer = layer;
    }
    tour_.remove(stretch_.front(), static_cast<int>(stretch_.size()) - 1);
    for (std::size_t at = choices_.back().from; at > 0; at = choices_[at].from)
        tour_.insert(choices_[at].stop, before);
    tour_.refresh();
    return was - choices_.back().time;
}

void SiblingChooser::add_layer(StopId stop, bool is_free, std::size_t last_layer, Ticks cap) {
    const std::size_t layer = choices_.size();
    const auto add = [&](StopId to) {
        Choice best{to, cap, 0};
        for (std::size_t from = last_layer; from < layer; ++from) {
            const Choice& last = choices_[from];
            if (last.time >= best.time) continue;
            const Ticks time = last.time + tour_.leg(last.stop, to, tour_.previous(stop), best.time - last.time);
            if (time < best.time) best = {to, time, from};
        }
        if (best.time < cap) choices_.push_back(best);
        atlas_.budget.charge(layer_leg_work * static_cast<Work>(layer - last_layer + 2));
    };
    add(stop);
    if (!is_free) return;
    const Atlas::Facts& facts = atlas_.facts(stop);
    const auto add_if_as_good = [&](StopId other) {
        const Atlas::Facts& its = atlas_.facts(other);
        if (other != stop && its.plain_kind == facts.plain_kind && its.value >= facts.value) add(other);
    };
    const std::vector<StopId>& siblings = atlas_.holders(facts.plain_kind);
    if (std::ssize(siblings) <= tuning::most_siblings) {
        for (const StopId other : siblings) add_if_as_good(other);
    } else {
        for (int left = tuning::most_siblings; left > 0; --left)
            add_if_as_good(siblings[random_.below(siblings.size())]);
    }
}

}  // namespace lootpath::order::local
