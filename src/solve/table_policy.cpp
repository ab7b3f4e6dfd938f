#include "solve/table_policy.hpp"

#include <algorithm>

#include "order/state_search/state_search.hpp"

namespace lootpath {

namespace {

/// Whether the table fits in memory, and takes no more than this share of the effort.
bool table_fits(const Legs& legs, Effort& effort, double share) {
    const auto stops = static_cast<std::int64_t>(legs.stop_count());
    return stops * stops * std::int64_t{sizeof(Ticks)} <=
               std::max<std::int64_t>(effort.budget().limits().bytes / 6, 1 << 20) &&
           static_cast<double>(legs.table_work()) <= share * static_cast<double>(effort.expected_work());
}

}  // namespace

bool should_tabulate_first(const Legs& legs, Effort& effort) {
    const Work work = legs.table_work();
    if (work <= millisecond_of_work) return true;
    if (legs.stop_count() <= 2 * order::StateSearch::few_things + first_ordinary_stop)
        return table_fits(legs, effort, 1.0);
    return work <= 400 * millisecond_of_work && table_fits(legs, effort, 0.15);
}

bool can_afford_table(const Legs& legs, Effort& effort) { return table_fits(legs, effort, 0.3); }

}  // namespace lootpath
