#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "grid/grid_legs.hpp"
#include "grid/meter.hpp"

namespace lootpath::grid {

/// Works out all the legs of a site with one kernel. The exits, and each portal network, are measured as one
/// more place; jumps are then added to the table. Relies on legs being symmetric.
class Tabulator {
public:
    /// Picks the kernel that should be quickest, unless given one.
    Tabulator(const Site& site, std::optional<Kernel> kernel);

    Work work() const { return setup_work_ + std::ssize(stop_places_) * work_per_place_; }
    /// As Legs::find_all().
    std::vector<Ticks> tabulate(Budget& budget);
    /// After tabulate(): appends the cells of a leg after `from`, and returns true, unless the leg needs a jump
    /// that the kernel cannot make. The leg must exist, and must not be a finish on the spot.
    bool append_leg(StopId from, StopId to, Ticks time, std::vector<Cell>& path, Budget& budget);

private:
    static constexpr std::size_t no_place = -1;

    void list_places();
    std::unique_ptr<Meter> make_meter(Budget& budget) const;
    void measure_all(Budget& budget);
    int threads_to_use(const Budget& budget) const;
    std::vector<Ticks> with_jumps(Budget& budget) const;
    std::vector<Ticks> by_stop(const std::vector<Ticks>& times, Budget& budget) const;

    const Site& site_;
    Kernel kernel_ = Kernel::cells;
    Work setup_work_ = 0;
    Work work_per_place_ = 0;
    Places places_;
    IdVector<StopId, std::size_t> stop_places_;
    /// The places of networks, and their jumps.
    std::vector<std::pair<std::size_t, Ticks>> hubs_;
    /// What the meter found: for each place, the times to those before it.
    std::vector<Ticks> measured_;
    std::unique_ptr<Meter> meter_;
};

}  // namespace lootpath::grid
