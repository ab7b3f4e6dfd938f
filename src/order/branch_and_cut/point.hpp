#pragma once

#include <cmath>
#include <vector>

#include "order/branch_and_cut/model.hpp"

namespace lootpath::order::proof {

/// A figure of the LP that is this near to a whole number is taken for it. No proof depends on that.
inline constexpr double lp_noise = 1e-6;

inline bool is_whole(double figure) { return std::abs(figure - std::round(figure)) <= lp_noise; }

/// A fractional solution.
struct Point {
    /// Of every variable.
    std::vector<double> values;
    /// The links whose value is not 0.
    std::vector<Var> links;

    double operator[](Var var) const { return values[var]; }
};

}  // namespace lootpath::order::proof
