// A staircase: the value that can be had holds level until the time of the next point.

#include <algorithm>

#include "lootpath/write.hpp"
#include "write/svg/page.hpp"
#include "write/svg/route.hpp"
#include "write/svg/shapes.hpp"
#include "write/words.hpp"

namespace lootpath {
namespace {

/// From 0 to a round number, with round steps.
struct Axis {
    explicit Axis(double greatest) {
        constexpr double most_steps = 8;
        const double least_step = std::max(greatest / most_steps, 1.0);
        const double power = std::pow(10, std::floor(std::log10(least_step)));
        for (const double multiple : {10, 5, 2, 1}) {
            if (multiple * power >= least_step) step = multiple * power;
        }
        steps = static_cast<int>(greatest / step) + 1;
    }
    double share(double number) const { return number / (step * steps); }
    std::string label(int at) const { return fmt::format("{:.7g}", step * at); }

    double step = 1;
    int steps = 1;
};

class Plot {
public:
    static constexpr svg::Point size{720, 380};

    explicit Plot(const std::vector<CurvePoint>& points)
        : points_(points),
          times_(points.back().time.to_double()),
          values_(static_cast<double>(points.back().value)) {}

    std::string axes() const {
        std::string out = fmt::format("<g fill=\"{}\" font-size=\"12\">\n", svg::colour::muted);
        for (int at = 0; at <= values_.steps; ++at) {
            const double y = place(0, at * values_.step).y;
            write::append(out,
                          "<path stroke=\"{}\" d=\"M{} {:.1f}H{}\"/><text x=\"{}\" y=\"{:.1f}\" "
                          "text-anchor=\"end\">{}</text>\n",
                          svg::colour::rule, left, y, right, left - 8, y + 4, values_.label(at));
        }
        for (int at = 0; at <= times_.steps; ++at) {
            write::append(out, "<text x=\"{:.1f}\" y=\"{}\" text-anchor=\"middle\">{}</text>\n",
                          place(at * times_.step, 0).x, bottom + 18, times_.label(at));
        }
        write::append(out,
                      "</g>\n<g text-anchor=\"middle\"><text x=\"{}\" y=\"{}\">time limit</text>"
                      "<text transform=\"translate(10 {})rotate(-90)\">best value</text></g>\n",
                      (left + right) / 2, size.y, (top + bottom) / 2);
        return out;
    }

    std::string stairs(bool is_proved) const {
        svg::PathData line;
        svg::Point last = place(points_.front());
        line.move_to(last);
        for (const CurvePoint& point : points_) {
            const svg::Point next = place(point);
            if (svg::distance(last, next) < 1 && &point != &points_.back()) continue;
            line.line_to({next.x, last.y});
            line.line_to(last = next);
        }
        line.line_to({right, last.y});
        return fmt::format(
            "<path fill=\"{0}\" fill-opacity=\".09\" d=\"{1}V{2}H{3:.1f}z\"/>\n"
            "<path fill=\"none\" stroke=\"{0}\" stroke-width=\"2.5\"{4} d=\"{1}\"/>\n",
            svg::route_colour(0.5), line.text(), bottom, place(points_.front()).x,
            is_proved ? "" : " stroke-dasharray=\"5 5\"");
    }

    std::string corners() const {
        constexpr std::size_t most_corners = 120;
        std::string out;
        if (points_.size() > most_corners) return out;
        for (const CurvePoint& point : points_) {
            write::append(out,
                          "<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"4\" fill=\"{}\" stroke=\"#fff\">"
                          "<title>value {} in time {}</title></circle>\n",
                          place(point).x, place(point).y, svg::route_colour(0.5), point.value,
                          point.time.to_string());
        }
        return out;
    }

private:
    static constexpr double left = 72, right = size.x - 16, top = 8, bottom = size.y - 40;

    svg::Point place(double time, double value) const {
        return {left + (right - left) * times_.share(time), bottom - (bottom - top) * values_.share(value)};
    }
    svg::Point place(const CurvePoint& point) const {
        return place(point.time.to_double(), static_cast<double>(point.value));
    }

    const std::vector<CurvePoint>& points_;
    Axis times_;
    Axis values_;
};

}  // namespace

std::string to_svg(const Curve& curve) {
    svg::Page page{.title = "the best value for every time limit", .subtitle = write::status_text(curve)};
    if (!curve.points.empty()) {
        const Plot plot(curve.points);
        page.body = plot.axes() + plot.stairs(curve.status == Status::optimal) + plot.corners();
        page.width = Plot::size.x;
        page.height = Plot::size.y;
    }
    return svg::document(page);
}

}  // namespace lootpath
