#pragma once

#include <optional>
#include <vector>

#include "order/branch_and_cut/model.hpp"

namespace lootpath::test {

/// A value for each variable of a model.
using Solution = std::vector<int>;

/// The left side of a constraint, by its definition.
Wide left_side(const order::proof::Model& model, const order::proof::Constraint& constraint,
               const Solution& solution);

/// The cells by which a route opens doors, in order.
std::vector<StopId> openings_of(const order::Problem& problem, const order::Route& route);

/// The solution that stands for a legal route of the model's scope. Nothing if the model lacks it.
std::optional<Solution> embed(const order::Problem& problem, const order::proof::Scope& scope,
                              const order::proof::Model& model, order::Route route);

}  // namespace lootpath::test
