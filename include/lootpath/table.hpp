#pragma once

#include <cstdint>
#include <vector>

#include "lootpath/time.hpp"

namespace lootpath {

/// Symmetric times between nodes 0 to size() - 1, for a level that has no map.
/// They need not obey the triangle inequality.
class Table {
public:
    static constexpr int max_nodes = 100'000;
    static constexpr int max_listed_nodes = 10'000;
    static constexpr std::int64_t max_leg_units = 1'000'000'000;

    /// How a time follows from two points: TSPLIB's EUC_2D, CEIL_2D, MAN_2D, MAX_2D, ATT and GEO.
    enum class Metric { listed, euclidean, ceiling, manhattan, maximum, att, geographic };
    struct Point {
        double x = 0;
        double y = 0;
    };

    /// `times` holds size × size entries, row by row. Throws Error unless they are symmetric.
    /// The diagonal is ignored.
    Table(int size, std::vector<Time> times);
    Table(Metric metric, std::vector<Point> points);

    int size() const { return size_; }
    Time between(int from, int to) const;
    /// Every time is a whole multiple of this.
    Time grain() const { return grain_; }
    Metric metric() const { return metric_; }
    /// Empty for listed times.
    const std::vector<Point>& points() const { return points_; }

private:
    int size_;
    Metric metric_;
    Time grain_ = Time::whole(1);
    std::vector<Time> times_;
    std::vector<Point> points_;
};

}  // namespace lootpath
