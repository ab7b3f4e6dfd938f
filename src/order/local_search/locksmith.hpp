#pragma once

#include <vector>

#include "order/local_search/tour.hpp"

namespace lootpath::order::local {

/// Makes a tour walkable again after its keys or doors have moved.
class Locksmith {
public:
    Locksmith(Atlas& atlas, Tour& tour, Random& random) : atlas_(atlas), tour_(tour), random_(random) {}

    /// At each blocked leg in turn, either fetches the keys for a way through or drops the stop that it leads to,
    /// which goes into `dropped`. Only the leg to the end can stay blocked.
    void mend(bool fetches_keys, std::vector<StopId>& dropped);
    /// Takes one step towards opening a quicker way from `from` to the next stop; false if it sees none.
    bool open_way(StopId from);

private:
    StopId shut_door(StopId from);
    std::int64_t held(KindId key, StopId when) const;
    bool fetch_key(KindId key, StopId by);
    bool fetch_key_on_the_way(KindId key, StopId by);
    bool is_held(StopId stop, StopId when) const { return tour_.has(stop) && tour_.later(stop, when) == when; }
    int keys_at(StopId stop, KindId key) const;
    StopId first_blocked(StopId from) const;

    Atlas& atlas_;
    Tour& tour_;
    Random& random_;
};

}  // namespace lootpath::order::local
