#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "support/budget.hpp"

namespace lootpath::order::proof {

/// Where a column, or a row's activity, stands in a simplex basis.
enum class Standing : std::uint8_t { basic, at_lower, at_upper };

struct LpColumn {
    double cost;
    double lower;
    double upper;
    Standing standing;
};

struct LpEntry {
    int column;
    double weight;
};

/// Its entries sum to `least`, or if it is not `exact`, to more.
struct LpRow {
    std::span<const LpEntry> entries;
    double least;
    bool exact;
    Standing standing;
};

/// The dual simplex method, which minimises. Nothing that it says is taken on trust: see certificate.hpp.
class Lp {
public:
    enum class Outcome { optimal, infeasible, unfinished, failed };

    explicit Lp(Budget& budget);
    ~Lp();

    /// Replaces the program. The standings are the basis to start from.
    void load(std::span<const LpColumn> columns, std::span<const LpRow> rows);
    /// Stops, unfinished, after about `work`.
    Outcome solve(Work work);

    double objective() const;
    std::span<const double> values() const;
    std::span<const double> reduced_costs() const;
    std::span<const double> duals() const;
    Standing column_standing(int column) const;
    Standing row_standing(int row) const;

    /// After `infeasible`: weights of rows whose sum cannot be met. Empty if the solver kept none.
    std::vector<double> ray() const;
    /// The same, by the slower and surer way of minimising how far the rows are broken.
    std::vector<double> ray_by_least_breach();

    /// After `optimal`: for each column, about how far the objective rises if it is rounded down, and up.
    /// A rise past `cutoff` is not followed further.
    std::vector<std::array<double, 2>> probe(std::span<const int> columns, int pivots, double cutoff);

private:
    class Solver;
    std::unique_ptr<Solver> solver_;
};

}  // namespace lootpath::order::proof
