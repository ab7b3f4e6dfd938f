#pragma once

#include <span>
#include <vector>

#include "order/local_search/stop_set.hpp"
#include "order/local_search/tour.hpp"

namespace lootpath::order::local {

/// Chooses again which stop stands for each kind, keeping the order of the kinds.
class SiblingChooser {
public:
    SiblingChooser(Atlas& atlas, Tour& tour, Random& random)
        : atlas_(atlas), tour_(tour), random_(random), open_(atlas.stop_count()) {}

    /// Along every stretch whose links have changed since the last commit. Returns the time saved.
    Ticks choose();

private:
    struct Choice {
        StopId stop;
        Ticks time;
        std::size_t from;
    };

    bool can_change(StopId stop) const;
    Ticks choose_along(StopId before);
    void add_layer(StopId stop, bool is_free, std::size_t last_layer, Ticks cap);

    Atlas& atlas_;
    Tour& tour_;
    Random& random_;
    StopSet open_;
    std::vector<StopId> stretch_;
    std::vector<Choice> choices_;
};

}  // namespace lootpath::order::local
