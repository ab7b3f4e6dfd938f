#include "branch_and_cut/embedding.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace lootpath::test {
namespace {

using namespace order::proof;

constexpr int undecided = -1;

Node node_of(const Network& network, int layer, StopId stop, bool gate) {
    for (Node node = 0; node < network.node_count(); ++node) {
        const Site& site = network.sites[node];
        if (site.layer == layer && site.stop == stop && network.is_gate(node) == gate) return node;
    }
    return undecided;
}

/// Follows a route through a network, node by node.
class Walker {
public:
    Walker(const order::Problem& problem, const Network& network) : problem_(problem), network_(network) {}

    bool follow(const Scope& scope, const order::Route& route) {
        int layer = 0;
        for (const StopId stop : std::span(route).subspan(1)) {
            const bool opens = layer < std::ssize(scope.openings) && scope.openings[layer] == stop;
            const bool is_gate = opens || (stop == StopId::end && network_.is_gate(network_.node_count() - 1));
            if (!go_to(stop == StopId::end && !is_gate ? root_node : node_of(network_, layer, stop, is_gate)))
                return false;
            if (is_gate) nodes.push_back(opens ? nodes.back() + 1 : root_node);
            if (opens) ++layer;
            open_.insert(problem_.stops[stop].door);
        }
        return true;
    }

    std::vector<Node> nodes{root_node};

private:
    /// On a map, by the quickest way that opens no door.
    bool go_to(Node goal) {
        if (goal == undecided) return false;
        std::vector<Ticks> left(network_.sites.size(), never);
        std::vector<Node> next(left.size(), goal);
        left[goal] = 0;
        for (std::size_t pass = 0; pass < left.size() && problem_.shape == order::Shape::walk; ++pass) {
            for (const Link& link : network_.links) {
                if (network_.is_gate(link.from)) continue;
                for (const auto& [from, to] : {std::pair(link.from, link.to), std::pair(link.to, link.from)}) {
                    const Ticks time = left[to] + link.time / (link.doubled ? 2 : 1);
                    if (time >= left[from] || (to != goal && !may_pass(to))) continue;
                    left[from] = time;
                    next[from] = to;
                }
            }
        }
        while (nodes.back() != goal) nodes.push_back(next[nodes.back()]);
        return true;
    }

    bool may_pass(Node node) const {
        return !network_.is_gate(node) && open_.contains(problem_.stops[network_.sites[node].stop].door);
    }

    const order::Problem& problem_;
    const Network& network_;
    std::set<order::DoorId> open_{order::DoorId::none};
};

bool set_links(const Network& network, const std::vector<Node>& nodes, Solution& solution) {
    // By the way in which it is first walked.
    std::map<std::pair<Node, Node>, int> crossings;
    for (std::size_t at = 1; at < nodes.size(); ++at) {
        const std::pair back(nodes[at], nodes[at - 1]);
        const bool returns = crossings.contains(back) && !network.is_gate(nodes[at - 1]);
        ++crossings[returns ? back : std::pair(nodes[at - 1], nodes[at])];
    }
    std::fill_n(solution.begin(), network.link_count(), 0);
    for (const auto& crossing : crossings) {
        // Going back to the entry and out again gains nothing, and a network has no link for it.
        if (crossing.second % 2 == 0 && network.sites[crossing.first.second].role == Site::Role::entry) continue;
        const auto found = std::ranges::find_if(network.links, [&](const Link& link) {
            const auto [from, to] = crossing.first;
            const bool is_one_way = link.doubled || network.is_gate(from) || network.is_gate(to);
            return link.doubled == (crossing.second % 2 == 0) &&
                   ((link.from == from && link.to == to) || (!is_one_way && link.from == to && link.to == from));
        });
        if (found == network.links.end()) return false;
        solution[found - network.links.begin()] = 1;
    }
    return true;
}

void set_visits(const Model& model, const std::vector<Node>& nodes, Solution& solution) {
    for (const Model::NodeVars& vars : model.nodes) solution[vars.first_visit] = 0;
    std::set<StopId> seen;
    for (const Node node : nodes) {
        if (model.network.is_gate(node) || seen.insert(model.network.sites[node].stop).second) {
            solution[model.nodes[node].first_visit] = 1;
        }
    }
}

bool can_be_met(const Model& model, const Constraint& row, const Solution& solution) {
    Solution least = solution;
    Solution most = solution;
    for (const auto& [var, weight] : row.terms) {
        if (solution[var] != undecided) continue;
        (weight > 0 ? least : most)[var] = model.box[var].lower;
        (weight > 0 ? most : least)[var] = model.box[var].upper;
    }
    return left_side(model, row, most) >= row.least && (!row.exact || left_side(model, row, least) <= row.least);
}

/// Tries every value of the variables from `var` on that are still undecided.
bool complete(const Model& model, Var var, Solution& solution) {
    while (var < model.var_count() && solution[var] != undecided) ++var;
    const auto is_met = [&](const SharedConstraint& row) { return can_be_met(model, *row, solution); };
    if (var == model.var_count()) return std::ranges::all_of(model.rows, is_met);
    const auto is_unharmed = [&](const SharedConstraint& row) {
        return std::ranges::find(row->terms, var, &Term::var) == row->terms.end() || is_met(row);
    };
    for (solution[var] = model.box[var].upper; solution[var] >= model.box[var].lower; --solution[var]) {
        if (std::ranges::all_of(model.rows, is_unharmed) && complete(model, var + 1, solution)) return true;
    }
    solution[var] = undecided;
    return false;
}

}  // namespace

Wide left_side(const Model& model, const Constraint& constraint, const Solution& solution) {
    const auto inside = [&](Node node) { return std::ranges::count(constraint.set, node) > 0; };
    Wide sum = 0;
    for (Var var = 0; var < model.network.link_count(); ++var) {
        if (solution[var] == 0) continue;
        const Link& link = model.network.links[var];
        if (constraint.timed) sum -= link.time;
        if (inside(link.from) == inside(link.to)) continue;
        if (!link.doubled) sum += 1;
        if (link.doubled && constraint.counts_doubled && inside(link.to)) sum += 2;
    }
    for (const auto& [var, weight] : constraint.terms) sum += Wide{weight} * solution[var];
    return sum;
}

std::vector<StopId> openings_of(const order::Problem& problem, const order::Route& route) {
    std::set<order::DoorId> open{order::DoorId::none};
    std::vector<StopId> openings;
    for (const StopId stop : route) {
        if (open.insert(problem.stops[stop].door).second) openings.push_back(stop);
    }
    return openings;
}

std::optional<Solution> embed(const order::Problem& problem, const Scope& scope, const Model& model,
                              order::Route route) {
    if (problem.shape == order::Shape::ring) route.erase(route.begin());
    Walker walker(problem, model.network);
    Solution solution(model.box.size(), undecided);
    if (!walker.follow(scope, route) || !set_links(model.network, walker.nodes, solution)) return std::nullopt;
    set_visits(model, walker.nodes, solution);
    if (!complete(model, 0, solution)) return std::nullopt;
    return solution;
}

}  // namespace lootpath::test
