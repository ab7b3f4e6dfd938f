#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "order/problem.hpp"

namespace lootpath::order {

/// A set of things.
using Mask = std::uint64_t;

/// All that a walker must remember, a bit a thing: each stop that matters on its own, each kind whose items are
/// all alike, and each door whose key can run out. Any other door is open exactly while its keys are held.
class Things {
public:
    static constexpr int most = 64;

    /// Nothing if there are too many, or for a ring.
    static std::optional<Things> of(const Problem& problem);

    int count() const { return count_; }
    /// What being on a stop adds.
    Mask gives(StopId stop) const { return gives_[stop]; }
    bool is_new(StopId stop, Mask held) const { return (gives_[stop] & ~held) != 0; }
    /// The stops that give bits 0, 1, 2 and so on, and nothing else, and have no bearing on any door.
    const std::vector<StopId>& plain_stops() const { return plain_stops_; }

    bool can_enter(StopId stop, Mask held) const {
        const DoorId door = problem_->stops[stop].door;
        return door == DoorId::none || (held & openers_[door]) != 0 || has_keys(problem_->doors[door], held);
    }
    /// Whether the stop can be entered, and entering changes nothing.
    bool can_cross(StopId stop, Mask held) const { return !is_new(stop, held) && can_enter(stop, held); }

    Value value(Mask held) const;
    /// Whether `held` has every required stop and enough kinds.
    bool is_enough(Mask held) const;

private:
    /// Keys gained or spent by having one thing.
    struct Change {
        Mask thing;
        int keys;
    };
    struct Kind {
        Mask holders = 0;
        Mask shared_bit = 0;
        bool is_key = false;
        bool is_spent = false;
        /// Whether the number held matters, not only whether there is one.
        bool is_tallied = false;
        std::vector<Change> changes{};
    };

    explicit Things(const Problem& problem);
    Mask new_bit(Value value = 0);
    bool needs_own_bit(const Stop& stop) const;
    bool is_plain(StopId id) const;
    void number_stop(StopId id);
    void number_doors();
    bool has_keys(const Lock& lock, Mask held) const;

    const Problem* problem_;
    int count_ = 0;
    IdVector<StopId, Mask> gives_;
    std::vector<StopId> plain_stops_;
    IdVector<KindId, Kind> kinds_;
    /// Any one of these things lets the walker through the door.
    IdVector<DoorId, Mask> openers_;
    std::vector<Value> values_;
    Mask valuable_ = 0;
    Mask required_ = 0;
};

}  // namespace lootpath::order
