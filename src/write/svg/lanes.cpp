// A walk is cut into straight runs. A run that shares no step with another keeps to the middle of its cells; any
// other takes the first lane to its right that is free all along it. Neighbouring runs meet where their lanes
// cross.

#include "write/svg/lanes.hpp"

#include <algorithm>
#include <bit>

namespace lootpath::svg {
namespace {

struct Run {
    Point from{};
    Point to{};
    /// 0 is the middle.
    int lane = 0;
};
using Runs = std::vector<Run>;

Cell step_between(Cell from, Cell to) { return {to.x - from.x, to.y - from.y}; }

std::vector<std::span<const Cell>> straight_parts(std::span<const Cell> stretch) {
    std::vector<std::span<const Cell>> parts;
    for (std::size_t first = 0, last = 1; last < stretch.size(); ++last) {
        const Cell step = step_between(stretch[last - 1], stretch[last]);
        if (last + 1 < stretch.size() && step_between(stretch[last], stretch[last + 1]) == step) continue;
        parts.push_back(stretch.subspan(first, last - first + 1));
        first = last;
    }
    return parts;
}

class LaneBook {
public:
    LaneBook(const write::View& view, const std::vector<std::span<const Cell>>& stretches)
        : view_(view), steps_(static_cast<std::size_t>(view.width) * view.height * 9) {
        for (const std::span<const Cell> stretch : stretches) {
            for (std::size_t at = 1; at < stretch.size(); ++at) ++step(stretch[at - 1], stretch[at]).passes;
        }
    }

    int take_lane(std::span<const Cell> run) {
        constexpr int most_lanes = 3;
        bool is_shared = false;
        unsigned taken = 0;
        for (std::size_t at = 1; at < run.size(); ++at) {
            is_shared = is_shared || step(run[at - 1], run[at]).passes + step(run[at], run[at - 1]).passes > 1;
            taken |= step(run[at - 1], run[at]).lanes_taken;
        }
        if (!is_shared) return 0;
        const int lane = std::min(std::countr_one(taken) + 1, most_lanes);
        for (std::size_t at = 1; at < run.size(); ++at) step(run[at - 1], run[at]).lanes_taken |= 1U << (lane - 1);
        widest_ = std::max(widest_, lane);
        return lane;
    }
    int widest() const { return widest_; }

private:
    struct Step {
        unsigned passes = 0;
        unsigned lanes_taken = 0;
    };
    Step& step(Cell from, Cell to) {
        const int cell = (from.y - view_.corner.y) * view_.width + (from.x - view_.corner.x);
        return steps_[9 * cell + 3 * (to.y - from.y + 1) + (to.x - from.x + 1)];
    }

    write::View view_;
    std::vector<Step> steps_;
    int widest_ = 1;
};

double lane_offset(const Run& run, double gap) { return run.lane == 0 ? 0 : (run.lane - 0.5) * gap; }

Point lane_shift(const Run& run, double gap) {
    return to_the_right(heading(run.from, run.to)) * lane_offset(run, gap);
}

void add_junction(std::vector<Point>& line, const Run& in, const Run& out, double gap) {
    constexpr double turning_back = -0.8;
    constexpr double going_on = 0.9;
    const Point before = heading(in.from, in.to);
    const Point after = heading(out.from, out.to);
    if (dot(before, after) < turning_back) {
        line.push_back(in.to + lane_shift(in, gap) + before * (gap / 2));
        line.push_back(in.to + lane_shift(out, gap) + before * (gap / 2));
    } else if (dot(before, after) > going_on) {
        line.push_back(in.to + halfway(lane_shift(in, gap), lane_shift(out, gap)));
    } else {
        const double turn = dot(to_the_right(before), after);
        line.push_back(in.to + (after * lane_offset(in, gap) - before * lane_offset(out, gap)) * (1 / turn));
    }
}

std::vector<Point> line_along(const Runs& runs, Point first, double gap) {
    if (runs.empty()) return {first};
    std::vector<Point> line{runs.front().from + lane_shift(runs.front(), gap)};
    for (std::size_t at = 1; at < runs.size(); ++at) add_junction(line, runs[at - 1], runs[at], gap);
    line.push_back(runs.back().to + lane_shift(runs.back(), gap));
    return line;
}

Track track_in_lanes(const Layout& layout, const std::vector<std::span<const Cell>>& stretches) {
    LaneBook book(layout.view(), stretches);
    std::vector<Runs> all_runs;
    for (const std::span<const Cell> stretch : stretches) {
        Runs& runs = all_runs.emplace_back();
        for (const std::span<const Cell> part : straight_parts(stretch)) {
            runs.push_back({layout.centre(part.front()), layout.centre(part.back()), book.take_lane(part)});
        }
    }
    const double gap = layout.cell() * std::min(0.34, 0.43 / book.widest());
    Track track{.stroke = std::clamp(0.62 * gap, 1.0, 4.5), .corner_radius = layout.cell() * 0.4};
    for (std::size_t at = 0; at < stretches.size(); ++at) {
        track.lines.push_back(line_along(all_runs[at], layout.centre(stretches[at].front()), gap));
    }
    return track;
}

/// Skips corners until a run is `least_length` long.
Runs coarse_runs(const Layout& layout, std::span<const Cell> stretch, double least_length) {
    Runs runs;
    Point from = layout.centre(stretch.front());
    for (const std::span<const Cell> part : straight_parts(stretch)) {
        const Point to = layout.centre(part.back());
        const bool is_last = &part.back() == &stretch.back();
        if (distance(from, to) < (is_last ? layout.cell() / 2 : least_length)) continue;
        runs.push_back({from, to, 1});
        from = to;
    }
    return runs;
}

/// For cells too small to hold lanes: the whole walk keeps a little to the right, and loses its finest turns.
Track coarse_track(const Layout& layout, const std::vector<std::span<const Cell>>& stretches) {
    constexpr std::size_t most_runs = 12'000;
    constexpr double gap = 2.8;
    for (double least_length = 4;; least_length *= 1.5) {
        Track track{.stroke = 2};
        std::size_t count = 0;
        for (const std::span<const Cell> stretch : stretches) {
            const Runs runs = coarse_runs(layout, stretch, least_length);
            count += std::max<std::size_t>(runs.size(), 1) - 1;
            track.lines.push_back(line_along(runs, layout.centre(stretch.front()), gap));
        }
        if (count <= most_runs) return track;
    }
}

}  // namespace

Track track_of_walk(const Level& level, const Layout& layout, std::span<const Cell> walk) {
    constexpr double least_cell_with_lanes = 7;
    constexpr std::size_t most_steps_with_lanes = 30'000;
    const std::vector<std::span<const Cell>> stretches = write::stretches_of(level, walk);
    const bool has_lanes = layout.cell() >= least_cell_with_lanes && walk.size() <= most_steps_with_lanes;
    return has_lanes ? track_in_lanes(layout, stretches) : coarse_track(layout, stretches);
}

Track track_of_tour(const Level& level, const Layout& layout, std::span<const Cell> tour) {
    std::vector<Point> line;
    for (const Cell node : tour) line.push_back(layout.centre(node));
    if (level.rules.finish == Finish::start) line.push_back(line.front());
    return {.lines = {line}, .stroke = std::clamp(layout.cell() / 7, 1.2, 2.8)};
}

}  // namespace lootpath::svg
