#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "order/problem.hpp"

namespace lootpath::order {

/// A set of things.
using Mask = std::uint64_t;

/// All that a walker must remember, a bit a thing: each stop that matters on its own, each kind whose items are
/// all alike, and each door that spends keys. Any other door is taken to be open once its keys have been collected.
/// That is too generous if they are spent elsewhere first, so such a door gets a bit too once it is `watched`.
class Things {
public:
    static constexpr int most = 64;

    /// Nothing if there are too many, or for a ring.
    static std::optional<Things> of(const Problem& problem, const std::vector<DoorId>& watched = {});

    int count() const { return count_; }
    /// What being on a stop adds.
    Mask gives(StopId stop) const { return gives_[stop]; }
    bool is_new(StopId stop, Mask held) const { return (gives_[stop] & ~held) != 0; }
    /// The stops that give bits 0, 1, 2 and so on, and nothing else, and have no bearing on any door.
    const std::vector<StopId>& plain_stops() const { return plain_stops_; }

    bool can_enter(StopId stop, Mask held) const {
        const DoorId door = problem_->stops[stop].door;
        return door == DoorId::none || (held & openers_[door]) != 0 || has_keys(door, held);
    }
    /// Whether the stop can be entered, and entering changes nothing.
    bool can_cross(StopId stop, Mask held) const { return !is_new(stop, held) && can_enter(stop, held); }

    /// The doors that the route is let through only because they are not watched.
    std::vector<DoorId> slipped_doors(const Route& route) const;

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
        /// Whether the number held matters, not only whether there is one.
        bool is_tallied = false;
        std::vector<Change> gains{};
        std::vector<Change> spendings{};
    };

    Things(const Problem& problem, const std::vector<DoorId>& watched);
    Mask new_bit(Value value = 0);
    bool needs_own_bit(const Stop& stop) const;
    bool is_plain(StopId id) const;
    void number_stop(StopId id);
    void number_doors(const std::vector<DoorId>& watched);
    static std::int64_t keys(const std::vector<Change>& changes, Mask held);
    bool has_keys(DoorId door, Mask held) const;

    const Problem* problem_;
    int count_ = 0;
    IdVector<StopId, Mask> gives_;
    std::vector<StopId> plain_stops_;
    IdVector<KindId, Kind> kinds_;
    /// Any one of these things lets the walker through the door.
    IdVector<DoorId, Mask> openers_;
    /// The bit for having opened the door, if it has one.
    IdVector<DoorId, Mask> opened_;
    std::vector<Value> values_;
    Mask valuable_ = 0;
    Mask required_ = 0;
};

}  // namespace lootpath::order
