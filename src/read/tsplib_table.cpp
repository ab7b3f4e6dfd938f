// TSPLIB's ways to give the time between two nodes: a rule on their coordinates, or a listed matrix.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "read/tsplib_text.hpp"
#include "read/words.hpp"

namespace lootpath::read {
namespace {

using Metric = Table::Metric;

constexpr auto weight_types =
    std::to_array<std::string_view>({"EXPLICIT", "EUC_2D", "CEIL_2D", "MAN_2D", "MAX_2D", "ATT", "GEO"});
constexpr std::array weight_metrics = {Metric::listed,  Metric::euclidean, Metric::ceiling,   Metric::manhattan,
                                       Metric::maximum, Metric::att,       Metric::geographic};

/// Which parts of each row are listed. By symmetry, one triangle by columns is the other by rows.
struct MatrixShape {
    bool lower;
    bool diagonal;
    bool upper;
};
constexpr auto matrix_formats =
    std::to_array<std::string_view>({"FULL_MATRIX", "UPPER_ROW", "LOWER_COL", "LOWER_ROW", "UPPER_COL",
                                     "UPPER_DIAG_ROW", "LOWER_DIAG_COL", "LOWER_DIAG_ROW", "UPPER_DIAG_COL"});
constexpr auto matrix_shapes = std::to_array<MatrixShape>({{true, true, true},
                                                           {false, false, true},
                                                           {false, false, true},
                                                           {true, false, false},
                                                           {true, false, false},
                                                           {false, true, true},
                                                           {false, true, true},
                                                           {true, true, false},
                                                           {true, true, false}});

std::size_t choose_word(TsplibEntry entry, std::span<const std::string_view> names) {
    const std::string_view word = entry.at_end() ? "" : entry.word();
    for (std::size_t at = 0; at < names.size(); ++at) {
        if (lower_case(names[at]) == lower_case(word)) return at;
    }
    entry.fail(fmt::format("{} is not supported; use one of {}", quote(word), fmt::join(names, ", ")));
}

std::vector<Table::Point> read_points(TsplibEntry section, int size) {
    std::vector<Table::Point> points(static_cast<std::size_t>(size));
    std::vector<bool> seen(points.size());
    const auto coordinate = [&] {
        constexpr std::int64_t reach = Table::max_leg_units / 4;
        const double number = section.real();
        if (std::abs(number) > reach) section.fail(fmt::format("coordinates must lie within {} of 0", reach));
        return number;
    };
    for (int count = 0; count < size; ++count) {
        const auto node = static_cast<std::size_t>(section.new_node(seen));
        points[node] = {coordinate(), coordinate()};
    }
    section.require_end();
    return points;
}

Time read_leg(TsplibEntry& section) {
    const Time time = section.time();
    if (time <= Time::whole(Table::max_leg_units)) return time;
    section.fail(fmt::format("the weight is past the limit of {}; scale the weights down", Table::max_leg_units));
}

std::vector<Time> read_matrix(TsplibEntry section, MatrixShape shape, std::size_t size) {
    // Each weight takes two bytes or more, so a false DIMENSION is caught before it costs memory.
    if (section.bytes_left() + 1 < size * (size - 1))
        section.fail("it is too short for DIMENSION; mend one of them");
    std::vector<Time> times(size * size);
    for (std::size_t row = 0; row < size; ++row) {
        for (std::size_t column = 0; shape.lower && column < row; ++column) {
            const Time time = read_leg(section);
            if (const Time back = times[column * size + row]; shape.upper && time != back) {
                section.fail(
                    fmt::format("the table is asymmetric: node {} to {} takes {}, and the way back {}; only "
                                "symmetric tables are solved",
                                row + 1, column + 1, time.to_string(), back.to_string()));
            }
            times[row * size + column] = times[column * size + row] = time;
        }
        if (shape.diagonal) section.real();
        for (std::size_t column = row + 1; shape.upper && column < size; ++column) {
            times[row * size + column] = times[column * size + row] = read_leg(section);
        }
    }
    section.require_end();
    return times;
}

}  // namespace

Table read_tsplib_table(const TsplibText& file, int size) {
    const Metric metric = weight_metrics[choose_word(file.require("EDGE_WEIGHT_TYPE"), weight_types)];
    if (metric != Metric::listed) return {metric, read_points(file.require("NODE_COORD_SECTION"), size)};
    file.require("DIMENSION").whole(1, Table::max_listed_nodes);
    const MatrixShape shape = matrix_shapes[choose_word(file.require("EDGE_WEIGHT_FORMAT"), matrix_formats)];
    return {size, read_matrix(file.require("EDGE_WEIGHT_SECTION"), shape, static_cast<std::size_t>(size))};
}

}  // namespace lootpath::read
