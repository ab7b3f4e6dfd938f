#include "lootpath/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "lootpath/error.hpp"

namespace lootpath {
namespace {

/// TSPLIB's GEO reads DDD.MM as degrees and minutes, with its own pi.
double geographic_radians(double coordinate) {
    const double degrees = std::trunc(coordinate);
    return 3.141592 * (degrees + 5.0 * (coordinate - degrees) / 3.0) / 180.0;
}

double geographic_distance(const Table::Point& a, const Table::Point& b) {
    const double east = std::cos(geographic_radians(a.y) - geographic_radians(b.y));
    const double apart = std::cos(geographic_radians(a.x) - geographic_radians(b.x));
    const double together = std::cos(geographic_radians(a.x) + geographic_radians(b.x));
    const double cosine = 0.5 * ((1.0 + east) * apart - (1.0 - east) * together);
    return 6378.388 * std::acos(std::clamp(cosine, -1.0, 1.0)) + 1.0;
}

/// Truncating the result gives TSPLIB's whole distance.
double distance_by(Table::Metric metric, const Table::Point& a, const Table::Point& b) {
    const double across = std::abs(a.x - b.x);
    const double down = std::abs(a.y - b.y);
    switch (metric) {
        case Table::Metric::ceiling: return std::ceil(std::sqrt(across * across + down * down));
        case Table::Metric::manhattan: return across + down + 0.5;
        case Table::Metric::maximum: return std::max(across, down) + 0.5;
        case Table::Metric::att: return std::ceil(std::sqrt((across * across + down * down) / 10.0));
        case Table::Metric::geographic: return geographic_distance(a, b);
        default: return std::sqrt(across * across + down * down) + 0.5;
    }
}

void require_node_count(std::size_t count, int most) {
    if (count < 1 || count > static_cast<std::size_t>(most)) {
        throw Error(fmt::format("the table has {} nodes; it must have from 1 to {}", count, most));
    }
}

}  // namespace

Table::Table(int size, std::vector<Time> times) : size_(size), metric_(Metric::listed), times_(std::move(times)) {
    const auto count = static_cast<std::size_t>(std::max(size, 0));
    require_node_count(count, max_listed_nodes);
    if (times_.size() != count * count) {
        throw Error(fmt::format("a table of {} nodes needs {} times, not {}", size, count * count, times_.size()));
    }
    std::int64_t divisor = 0;
    for (std::size_t from = 0; from < count; ++from) {
        for (std::size_t to = 0; to < from; ++to) {
            const Time time = times_[from * count + to];
            const Time back = times_[to * count + from];
            if (time != back) {
                throw Error(
                    fmt::format("the table is not symmetric: row {} column {} (from 0) is {}, and the way "
                                "back is {}; only symmetric tables are solved",
                                from, to, time.to_string(), back.to_string()));
            }
            if (time < Time() || time > Time::whole(max_leg_units)) {
                throw Error(fmt::format("row {} column {} (from 0) of the table is {}; a time runs from 0 to {}",
                                        from, to, time.to_string(), max_leg_units));
            }
            if (divisor == 0 || time.ticks() % divisor != 0) divisor = std::gcd(divisor, time.ticks());
        }
    }
    if (divisor > 0) grain_ = Time::from_ticks(divisor);
}

Table::Table(Metric metric, std::vector<Point> points)
    : size_(static_cast<int>(points.size())), metric_(metric), points_(std::move(points)) {
    require_node_count(points_.size(), max_nodes);
    if (metric == Metric::listed) throw Error("a table of points needs a metric other than 'listed'");
    constexpr double reach = max_leg_units / 4.0;
    for (const Point& point : points_) {
        if (std::abs(point.x) <= reach && std::abs(point.y) <= reach) continue;
        throw Error(fmt::format("the point {}, {} is too far out; coordinates lie within {:.0f} of 0", point.x,
                                point.y, reach));
    }
}

Time Table::between(int from, int to) const {
    if (from == to) return {};
    const auto a = static_cast<std::size_t>(from);
    const auto b = static_cast<std::size_t>(to);
    if (metric_ == Metric::listed) return times_[a * static_cast<std::size_t>(size_) + b];
    return Time::whole(static_cast<std::int64_t>(distance_by(metric_, points_[a], points_[b])));
}

}  // namespace lootpath
