// Why a proof does not depend on floating point.
//
// Take any multiples of valid constraints, none negative unless its constraint is exact, and subtract them from the
// cost. What is left of a variable's cost is its reduced cost. No solution costs less than the multiples of the
// right-hand sides, plus each reduced cost at the cheaper end of its variable's range. The LP only suggests the
// multiples: they are rounded to fixed point, and the sum is taken in exact 128-bit integers, over every variable,
// in the LP or not. Bad multiples give a weak bound, never a false one.
#pragma once

#include <span>
#include <vector>

#include "order/branch_and_cut/model.hpp"

namespace lootpath::order::proof {

struct Multiple {
    const Constraint* constraint;
    double factor;
};

class Certificate {
public:
    /// With the cost left out, a bound above 0 shows that there is no solution.
    enum class Of { cost, infeasibility };

    Certificate(const Model& model, Budget& budget);

    /// Every variable that is not `live` must be fixed at 0. Time: about 10 ns for each that is.
    void derive(Of what, std::span<const Multiple> multiples, const Box& box, std::span<const Var> live);

    /// No solution in the box costs less. For infeasibility it is endless, one way or the other.
    Cost bound() const;
    /// The same before rounding, to guide the search.
    double estimate() const { return static_cast<double>(total_) * unit_; }
    double reduced_cost(Var var) const { return static_cast<double>(reduced_[var]) * unit_; }
    bool would_lower_bound(Var var) const { return reduced_[var] < 0; }
    /// The part of a live variable's range, as it was in the box, where solutions can cost `dearest` or less.
    /// That must be no less than bound().
    Range narrowed(Var var, Range range, Cost dearest) const;

private:
    bool choose_scale(std::span<const Multiple> multiples);
    void subtract(std::span<const Multiple> multiples);
    void subtract_flow(const Constraint& constraint, Wide factor, std::size_t slot);
    Wide link_cost(const Link& link) const;

    const Model& model_;
    Budget& budget_;
    Ticks longest_link_ = 0;
    Of what_ = Of::cost;
    /// Each Wide here counts units of 2^-shift.
    int shift_ = 0;
    double unit_ = 1;
    Wide total_ = 0;
    std::vector<Wide> reduced_;

    /// A link's cost follows from the sets that hold either end, and those that hold both.
    struct Tolls {
        Wide once = 0;
        Wide doubled = 0;
    };
    Wide per_tick_ = 0;
    std::vector<Tolls> node_tolls_;
    std::vector<Tolls> set_tolls_;
    /// For each node, a bit for each set of several nodes that holds it.
    std::vector<std::uint64_t> sets_at_;
    std::size_t words_ = 0;
};

}  // namespace lootpath::order::proof
