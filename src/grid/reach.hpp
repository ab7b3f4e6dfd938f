#pragma once

#include <cstdint>
#include <vector>

#include "lootpath/level.hpp"
#include "support/budget.hpp"
#include "support/ids.hpp"

namespace lootpath::grid {

/// The cells that a walker could get to if keys were never used up and time did not matter. No walk leaves them;
/// if no door spends keys, one walk can cover them all, because every move can be made backwards.
class Reach {
public:
    enum class Doors { need_keys, all_open };

    Reach(const Level& level, Budget& budget, Doors doors = Doors::need_keys);

    bool contains(Cell cell) const { return state_[terrain_.offset(cell)] == reached; }
    /// Whether the walker can stand before this door's cell, and never enter.
    bool is_stopped_at(Cell cell) const { return state_[terrain_.offset(cell)] == knocked; }
    int items_of(KindId kind) const { return items_[kind]; }

private:
    class Flood;
    enum State : std::uint8_t { wall, plain, special, shut, knocked, reached };

    const Terrain& terrain_;
    std::vector<State> state_;
    IdVector<KindId, int> items_;
};

}  // namespace lootpath::grid
