#include "order/front.hpp"

#include <algorithm>

namespace lootpath::order {

Ticks Front::time_for(Value worth) const {
    const auto first = std::partition_point(points_.begin(), points_.end(),
                                            [&](const Found& point) { return point.score.value < worth; });
    return first == points_.end() ? never : first->score.time;
}

void Front::add(Found found) {
    const Score score = found.score;
    if (!would_keep(score)) return;
    const auto slower = std::partition_point(points_.begin(), points_.end(),
                                             [&](const Found& point) { return point.score.time < score.time; });
    const auto richer = std::partition_point(slower, points_.end(),
                                             [&](const Found& point) { return point.score.value <= score.value; });
    points_.insert(points_.erase(slower, richer), std::move(found));
}

}  // namespace lootpath::order
