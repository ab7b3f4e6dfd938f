#include "solve/table_legs.hpp"

#include <gtest/gtest.h>

#include "support/random.hpp"

namespace lootpath {

TEST(TableLegs, TheSweepFindsTheSameNeighboursAsTheTable) {
    using Metric = Table::Metric;
    Random random(1);
    for (const Metric metric :
         {Metric::euclidean, Metric::ceiling, Metric::manhattan, Metric::maximum, Metric::att}) {
        for (const double side : {8.0, 1000.0}) {
            std::vector<Table::Point> points;
            IdVector<StopId, std::optional<int>> nodes{side < 10 ? std::nullopt : std::optional(0), 0};
            for (int node = 0; node < 150; ++node) {
                points.push_back({side * random.fraction(), side * random.fraction()});
                if (node > 0) nodes.emplace_back(node);
            }
            const Table table(metric, points);
            Budget budget;
            const auto lazy = make_table_legs(table, nodes, budget);
            const auto full = make_table_legs(table, nodes, budget);
            full->tabulate();
            for (const StopId from : ids(nodes)) {
                const std::size_t count = 1 + random.below(11);
                const auto stops_of = [&](Legs& legs) {
                    std::vector<StopId> stops;
                    for (const Neighbour& near : legs.nearest(from, count)) stops.push_back(near.stop);
                    return stops;
                };
                ASSERT_EQ(stops_of(*lazy), stops_of(*full));
            }
        }
    }
}

}  // namespace lootpath
