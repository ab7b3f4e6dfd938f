// A small map is drawn as traced outlines. One with too many corners becomes an embedded image of at most one pixel
// for each pixel of the picture, so the file stays small whatever the map.

#include "write/svg/ground.hpp"

#include <algorithm>

#include "write/svg/png.hpp"
#include "write/words.hpp"

namespace lootpath::svg {
namespace {

constexpr Rgb floor_colour{0xf4, 0xee, 0xe0};
constexpr Rgb wall_colour{0x30, 0x3b, 0x52};
/// Among fine walls, a thin route would be lost in the dark.
constexpr Rgb pale_wall_colour{0xa9, 0xb0, 0xbf};
constexpr Rgb slowest_colour{0x6f, 0xb5, 0xd1};
constexpr int most_shades = 4;

/// Sorts a map's costs into a few shades; 0 is the cheapest ground.
class Shades {
public:
    explicit Shades(const Terrain& terrain) {
        if (terrain.least_cost() == terrain.greatest_cost()) return;
        std::array<bool, 256> is_used{};
        for (const std::uint8_t cost : terrain.padded()) is_used[cost] = true;
        std::vector<int> costs;
        for (int cost = terrain.least_cost() + 1; cost <= terrain.greatest_cost(); ++cost) {
            if (is_used[cost]) costs.push_back(cost);
        }
        const auto total = static_cast<int>(costs.size());
        for (int rank = 0; rank < total; ++rank) {
            const int shade = 1 + rank * std::min(total, most_shades) / total;
            of_cost_[costs[rank]] = static_cast<std::uint8_t>(shade);
            if (shade > count()) ranges_.emplace_back(costs[rank], 0);
            ranges_.back().second = costs[rank];
        }
    }

    int count() const { return static_cast<int>(ranges_.size()); }
    int of(std::uint8_t cost) const { return of_cost_[cost]; }
    Rgb colour(int shade) const {
        return mixed(floor_colour, slowest_colour, (shade + 0.5) / (std::max(count(), 2) + 0.5));
    }
    std::string costs_text(int shade) const {
        const auto [least, most] = ranges_[shade - 1];
        return least == most ? fmt::format("cost {}", least) : fmt::format("cost {} to {}", least, most);
    }

private:
    std::array<std::uint8_t, 256> of_cost_{};
    std::vector<std::pair<int, int>> ranges_;
};

/// Outlines the cells that pass a test, keeping them on the right hand. Cells that touch at a corner are joined,
/// because nothing can pass between them.
template <class Test>
class Outline {
public:
    Outline(const Terrain& terrain, const Layout& layout, Test test)
        : terrain_(terrain),
          view_(layout.view()),
          cell_(layout.cell()),
          test_(test),
          top_is_traced_(view_.width * view_.height) {}

    std::string trace() {
        for (Cell cell; cell.y < view_.height; ++cell.y) {
            for (cell.x = 0; cell.x < view_.width; ++cell.x) {
                const bool has_top_edge = holds(cell) && !holds({cell.x, cell.y - 1});
                if (has_top_edge && !top_is_traced_[cell.y * view_.width + cell.x]) add_loop(corners_from(cell));
            }
        }
        return path_.text();
    }

private:
    bool holds(Cell cell) const {
        const Cell on_map{view_.corner.x + cell.x, view_.corner.y + cell.y};
        return view_.contains(on_map) && test_(terrain_.cost(on_map));
    }

    std::vector<Point> corners_from(Cell first) {
        // By direction: east, south, west, north. A grid point is the top left of the cell with its coordinates.
        constexpr std::array<Cell, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        constexpr std::array<Cell, 4> ahead_right{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
        std::vector<Point> corners;
        Cell at = first;
        const auto is_beside = [&](int direction) {
            return holds({at.x + ahead_right[direction].x, at.y + ahead_right[direction].y});
        };
        int direction = 0;
        do {
            if (direction == 0) top_is_traced_[at.y * view_.width + at.x] = true;
            at = {at.x + steps[direction].x, at.y + steps[direction].y};
            const int left = (direction + 3) % 4;
            const int next = is_beside(left) ? left : is_beside(direction) ? direction : (direction + 1) % 4;
            if (next != direction) corners.push_back({at.x * cell_, at.y * cell_});
            direction = next;
        } while (at != first || direction != 0);
        return corners;
    }

    void add_loop(const std::vector<Point>& corners) {
        const double radius = std::floor(cell_ / 4);
        Point before = corners.back();
        path_.move_to(before + heading(before, corners.front()) * radius);
        for (std::size_t at = 0; at < corners.size(); before = corners[at++]) {
            path_.round_corner(before, corners[at], corners[(at + 1) % corners.size()], radius);
        }
        path_.close();
    }

    const Terrain& terrain_;
    write::View view_;
    double cell_;
    Test test_;
    std::vector<bool> top_is_traced_;
    PathData path_;
};

std::string grid_lines(const Layout& layout) {
    PathData lines;
    for (int x = 1; x < layout.view().width; ++x) {
        lines.move_to({x * layout.cell(), 0});
        lines.line_to({x * layout.cell(), layout.height()});
    }
    for (int y = 1; y < layout.view().height; ++y) {
        lines.move_to({0, y * layout.cell()});
        lines.line_to({layout.width(), y * layout.cell()});
    }
    return fmt::format("<path stroke=\"#000\" stroke-opacity=\".045\" d=\"{}\"/>\n", lines.text());
}

std::string traced_ground(const Terrain& terrain, const Layout& layout, const Shades& shades) {
    const auto filled = [&](Rgb colour, auto test) {
        return fmt::format("<path fill=\"{}\" d=\"{}\"/>\n", to_hex(colour),
                           Outline(terrain, layout, test).trace());
    };
    std::string out = filled(floor_colour, [](std::uint8_t) { return true; });
    for (int shade = 1; shade <= shades.count(); ++shade) {
        out += filled(shades.colour(shade), [&](std::uint8_t cost) { return shades.of(cost) >= shade; });
    }
    return out + grid_lines(layout) + filled(wall_colour, [](std::uint8_t cost) { return cost == Terrain::wall; });
}

/// The palette is floor, wall, the shades, and then three mixtures of floor and wall.
std::uint8_t block_pixel(const Terrain& terrain, const Shades& shades, Cell first, int side) {
    int cells = 0, walls = 0, shade_sum = 0;
    for (int y = first.y; y < std::min(first.y + side, terrain.height()); ++y) {
        for (const std::uint8_t cost : terrain.row(y).subspan(first.x, std::min(side, terrain.width() - first.x))) {
            ++cells;
            walls += cost == Terrain::wall ? 1 : 0;
            shade_sum += shades.of(cost);
        }
    }
    if (walls == cells) return 1;
    const int wall_quarters = (8 * walls + cells) / (2 * cells);
    const int shade = (2 * shade_sum + cells - walls) / (2 * (cells - walls));
    if (wall_quarters == 0) return static_cast<std::uint8_t>(shade == 0 ? 0 : 1 + shade);
    return static_cast<std::uint8_t>(wall_quarters == 4 ? 1 : 1 + most_shades + wall_quarters);
}

std::string image_ground(const Terrain& terrain, const Layout& layout, const Shades& shades) {
    std::vector<Rgb> palette{floor_colour, pale_wall_colour};
    for (int shade = 1; shade <= most_shades; ++shade)
        palette.push_back(shades.colour(std::min(shade, shades.count())));
    for (const double share : {0.25, 0.5, 0.75}) palette.push_back(mixed(floor_colour, pale_wall_colour, share));

    const write::View& view = layout.view();
    const auto side = static_cast<int>(std::ceil(1 / layout.cell()));
    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < view.height; y += side) {
        for (int x = 0; x < view.width; x += side) {
            pixels.push_back(block_pixel(terrain, shades, {view.corner.x + x, view.corner.y + y}, side));
        }
    }
    return fmt::format(R"(<image width="{:.1f}" height="{:.1f}" preserveAspectRatio="none" )"
                       "image-rendering=\"{}\" href=\"{}\"/>\n",
                       layout.width(), std::max(layout.height(), 1.0), layout.cell() >= 2 ? "pixelated" : "auto",
                       png_address((view.width + side - 1) / side, pixels, palette));
}

}  // namespace

std::string ground(const Terrain& terrain, const Layout& layout) {
    constexpr double least_traced_cell = 8;
    constexpr std::size_t most_traced_bytes = 100'000;
    const Shades shades(terrain);
    if (layout.cell() >= least_traced_cell) {
        std::string traced = traced_ground(terrain, layout, shades);
        if (traced.size() <= most_traced_bytes) return traced;
    }
    return image_ground(terrain, layout, shades);
}

std::vector<LegendEntry> ground_legend(const Terrain& terrain) {
    const Shades shades(terrain);
    std::vector<LegendEntry> entries;
    for (int shade = 1; shade <= shades.count(); ++shade) {
        const std::string colour = to_hex(shades.colour(shade));
        entries.push_back({fmt::format(R"(<rect x="-8" y="-8" width="16" height="16" rx="4" fill="{}"/>)", colour),
                           shades.costs_text(shade)});
    }
    return entries;
}

}  // namespace lootpath::svg
