#pragma once

#include <array>
#include <optional>

#include "order/local_search/prices.hpp"
#include "order/local_search/stop_set.hpp"

namespace lootpath::order::local {

/// Two or three links swapped for as many others, as a run of Tour::exchange.
struct Reordering {
    /// The time saved. With doors it is a guess.
    Ticks gain;
    std::size_t count;
    std::array<std::array<StopId, 4>, 3> exchanges;

    void apply(Tour& tour) const {
        for (std::size_t at = 0; at < count; ++at) {
            tour.exchange(exchanges[at][0], exchanges[at][1], exchanges[at][2], exchanges[at][3]);
        }
    }
};

/// Descends to a local optimum, looking only round the stops whose links have changed since the last commit.
class Polisher {
public:
    Polisher(Atlas& atlas, Tour& tour) : atlas_(atlas), tour_(tour), waiting_(atlas.stop_count()) {}

    /// Drops the stops that cost more than they are worth.
    void prune(const Prices& prices);
    /// 2-opt and 3-opt, which includes moving a string elsewhere. Says whether it found anything.
    bool reorder();

    /// A move that saves time, and takes out the link on one side of `t1`.
    std::optional<Reordering> find_reordering(StopId t1, bool forward);

private:
    /// A move in the making: it has cut t1-t2 and t3-t4, joined t2-t3, and gained `gain` so far.
    struct Opening {
        StopId t1, t2, t3, t4;
        bool forward;
        Ticks gain;
    };

    std::optional<Reordering> close_reversal(const Opening& opening);
    std::optional<Reordering> close_loop(const Opening& opening);
    template <class Close>
    std::optional<Reordering> try_neighbours(StopId from, Ticks gain, int breadth, const Close& close);
    Ticks cut(StopId stop, bool forward) const;
    Ticks closing_gain(Ticks gain, StopId a, StopId b) const;
    bool keep_if_better(const Reordering& move);
    bool try_drop(StopId stop, const Prices& prices);
    void wake_changed();

    Atlas& atlas_;
    Tour& tour_;
    StopSet waiting_;
};

}  // namespace lootpath::order::local
