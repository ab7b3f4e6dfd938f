#pragma once

#include <cmath>
#include <string>
#include <string_view>
#include <vector>

namespace lootpath::svg {

/// In pixels; y grows downwards.
struct Point {
    double x = 0;
    double y = 0;
};

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double distance(Point a, Point b) { return std::sqrt(dot(b - a, b - a)); }
inline Point halfway(Point a, Point b) { return (a + b) * 0.5; }
/// Of length 1, or 0 if the points are the same.
inline Point heading(Point from, Point to) {
    const double length = distance(from, to);
    return length > 0 ? (to - from) * (1 / length) : Point();
}
inline Point to_the_right(Point direction) { return {-direction.y, direction.x}; }

/// The `d` of a path, in short relative moves of whole tenths of a pixel, so that rounding does not add up.
class PathData {
public:
    void move_to(Point point);
    void line_to(Point point);
    void curve_to(Point control, Point point);
    /// Goes towards `corner` and rounds it, without passing the middle of either side.
    void round_corner(Point before, Point corner, Point after, double radius);
    void close() { text_ += 'z'; }
    const std::string& text() const { return text_; }

private:
    void add(char command, std::initializer_list<double> tenths);

    std::string text_;
    /// In tenths.
    Point pen_;
};

/// A filled triangle around `at` that points along `direction`.
void add_arrowhead(PathData& path, Point at, Point direction, double size);

/// One element with a dot at each point. Of very many, those that crowd each other are left out.
std::string dots(const std::vector<Point>& points, double radius, std::string_view colour);

}  // namespace lootpath::svg
