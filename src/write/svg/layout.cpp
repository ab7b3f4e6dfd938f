#include "write/svg/layout.hpp"

#include <algorithm>
#include <numbers>

namespace lootpath::svg {
namespace {

constexpr double largest_cell = 36;

/// In the order of the tour, and then the nodes that it leaves out.
std::vector<Point> ring_of(int size, std::span<const Cell> tour) {
    std::vector<int> places(static_cast<std::size_t>(size), -1);
    int count = 0;
    for (const Cell node : tour) places[static_cast<std::size_t>(node.x)] = count++;
    std::vector<Point> points;
    for (const int place : places) {
        const double angle = 2 * std::numbers::pi * (place < 0 ? count++ : place) / size;
        points.push_back({std::sin(angle), -std::cos(angle)});
    }
    return points;
}

/// With north, or rising y, at the top.
std::vector<Point> chart_of(const Table& table) {
    const bool latitude_first = table.metric() == Table::Metric::geographic;
    std::vector<Point> points;
    for (const Table::Point& point : table.points()) {
        points.push_back(latitude_first ? Point{point.y, -point.x} : Point{point.x, -point.y});
    }
    return points;
}

}  // namespace

Layout::Layout(const Level& level, std::span<const Cell> walk) {
    constexpr int uncropped_side = 128;
    constexpr double longest_side = 1024;
    constexpr double least_whole_cell = 4;
    if (level.table) {
        place_nodes(*level.table, walk);
        return;
    }
    view_ = write::view_of(*level.terrain, walk, uncropped_side, uncropped_side);
    cell_ = std::min(largest_cell, longest_side / std::max(view_.width, view_.height));
    if (cell_ >= least_whole_cell) cell_ = std::floor(cell_);
    size_ = {view_.width * cell_, view_.height * cell_};
}

void Layout::place_nodes(const Table& table, std::span<const Cell> tour) {
    constexpr double longest_side = 800;
    constexpr Point border{20, 20};
    view_ = {{0, 0}, table.size(), 1};
    nodes_ = table.points().empty() ? ring_of(table.size(), tour) : chart_of(table);
    const auto [left, right] = std::ranges::minmax(nodes_, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(nodes_, {}, &Point::y);
    const Point extent{right.x - left.x, bottom.y - top.y};
    const double scale = longest_side / std::max({extent.x, extent.y, 1e-9});
    for (Point& node : nodes_) node = border + (node - Point{left.x, top.y}) * scale;
    size_ = extent * scale + border * 2;
    cell_ = std::min(20.0, longest_side / 3 / std::sqrt(table.size()));
}

Point Layout::centre(Cell cell) const {
    if (!nodes_.empty()) return nodes_[static_cast<std::size_t>(cell.x)];
    return Point{cell.x - view_.corner.x + 0.5, cell.y - view_.corner.y + 0.5} * cell_;
}

}  // namespace lootpath::svg
