#pragma once

#include <span>
#include <vector>

#include "lootpath/level.hpp"
#include "write/svg/shapes.hpp"
#include "write/view.hpp"

namespace lootpath::svg {

/// Where the cells of a map, or the nodes of a table, lie in the picture.
class Layout {
public:
    Layout(const Level& level, std::span<const Cell> walk);

    double width() const { return size_.x; }
    double height() const { return size_.y; }
    /// Pixels on the side of a cell; for a table, roughly the room that a node has.
    double cell() const { return cell_; }
    const write::View& view() const { return view_; }
    Point centre(Cell cell) const;

private:
    void place_nodes(const Table& table, std::span<const Cell> tour);

    write::View view_;
    Point size_;
    double cell_ = 0;
    std::vector<Point> nodes_;
};

}  // namespace lootpath::svg
