// Finds constraints that every wanted route keeps and a fractional solution breaks. Floating point only chooses
// among them: each family is valid for any choice of its sets, and its figures are whole numbers.
#pragma once

#include <vector>

#include "order/branch_and_cut/point.hpp"

namespace lootpath::order::proof {

/// A cut that is broken by less is not worth a row.
inline constexpr double least_breach = 0.005;

/// Where the separators look, and where they put what they find.
class CutSearch {
public:
    /// `wanted` is the model's aim, or a harder one.
    CutSearch(const Model& of, const Point& at, const Aim& aim, Budget& account);

    /// Keeps the cut if the point breaks it, and says so.
    bool propose(Constraint cut);
    /// The most broken, each once.
    std::vector<Constraint> take(std::size_t most);

    const Link& link(Var var) const { return model.network.links[var]; }

    const Model& model;
    const Point& point;
    const Aim wanted;
    Budget& budget;
    /// The links in use at each node.
    std::vector<std::vector<Var>> links_at;

private:
    double breach_of(const Constraint& cut);

    struct Broken {
        double breach;
        Constraint cut;
    };
    std::vector<Broken> broken_;
    std::vector<char> inside_;
};

/// The links between two nodes are used no more than either is visited.
void find_logical_cuts(CutSearch& search);
/// A set without the root has a flow of two if a stop in it is visited, if a kind is claimed in it, or if the
/// stops outside it are not worth enough.
void find_connectivity_cuts(CutSearch& search);
/// An even number of the links across a set's border are walked once. On a tour these are the blossoms.
void find_parity_cuts(CutSearch& search);
/// Not all of some links fit in the time, and not all of some stops can be left out. In exact arithmetic, so
/// they also rule out a route that misses the aim by less than the LP can see.
void find_cover_cuts(CutSearch& search);

/// All of the above.
std::vector<Constraint> find_cuts(const Model& model, const Point& point, const Aim& wanted, Budget& budget);

}  // namespace lootpath::order::proof
