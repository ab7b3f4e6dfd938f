#include "write/svg/shapes.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>

#include "write/words.hpp"

namespace lootpath::svg {
namespace {

Point in_tenths(Point point) { return {std::round(point.x * 10), std::round(point.y * 10)}; }

/// The first point in each square of side `spacing`.
std::vector<Point> thinned(const std::vector<Point>& points, double spacing) {
    boost::unordered_flat_set<std::pair<long, long>> squares;
    std::vector<Point> kept;
    for (const Point point : points) {
        if (squares.emplace(std::lround(point.x / spacing), std::lround(point.y / spacing)).second)
            kept.push_back(point);
    }
    return kept;
}

}  // namespace

void PathData::add(char command, std::initializer_list<double> tenths) {
    text_ += command;
    for (const double number : tenths) {
        if (text_.back() != command && number >= 0) text_ += ' ';
        write::append(text_, "{}", number / 10 + 0.0);
    }
}

void PathData::move_to(Point point) {
    pen_ = in_tenths(point);
    add('M', {pen_.x, pen_.y});
}

void PathData::line_to(Point point) {
    const Point move = in_tenths(point) - pen_;
    pen_ = pen_ + move;
    if (move.y == 0) {
        if (move.x != 0) add('h', {move.x});
    } else if (move.x == 0) {
        add('v', {move.y});
    } else {
        add('l', {move.x, move.y});
    }
}

void PathData::curve_to(Point control, Point point) {
    const Point pull = in_tenths(control) - pen_;
    const Point move = in_tenths(point) - pen_;
    pen_ = pen_ + move;
    add('q', {pull.x, pull.y, move.x, move.y});
}

void PathData::round_corner(Point before, Point corner, Point after, double radius) {
    constexpr double least_visible_radius = 1;
    constexpr double nearly_straight = -0.999;
    const double reach = std::min({radius, distance(before, corner) / 2, distance(corner, after) / 2});
    const Point back = heading(corner, before);
    const Point on = heading(corner, after);
    if (reach < least_visible_radius || dot(back, on) < nearly_straight) return line_to(corner);
    line_to(corner + back * reach);
    curve_to(corner, corner + on * reach);
}

void add_arrowhead(PathData& path, Point at, Point direction, double size) {
    const Point tail = at - direction * (size * 0.8);
    path.move_to(at + direction * size);
    path.line_to(tail + to_the_right(direction) * size);
    path.line_to(tail - to_the_right(direction) * size);
    path.close();
}

std::string dots(const std::vector<Point>& points, double radius, std::string_view colour) {
    constexpr std::size_t most_dots = 6000;
    if (points.empty()) return {};
    std::vector<Point> kept = thinned(points, 1);
    for (double spacing = 3; kept.size() > most_dots; spacing *= 1.5) kept = thinned(kept, spacing);
    PathData path;
    for (const Point point : kept) {
        path.move_to(point);
        path.close();
    }
    return fmt::format("<path stroke=\"{}\" stroke-width=\"{:.1f}\" d=\"{}\"/>\n", colour, 2 * radius, path.text());
}

}  // namespace lootpath::svg
