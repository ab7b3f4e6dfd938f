// Call an odd number of the links across a set's border its teeth. If all of them are walked once, so is another
// link across it. Such a cut is broken only if the border's links are nearly whole, so the sets to try are the
// least cuts when each link weighs its distance from 0 or 1 (Letchford, Reinelt and Theis). Gusfield's method finds
// them with one flow for each node that has a fractional link.
#include <algorithm>
#include <utility>

#include "order/branch_and_cut/cuts.hpp"
#include "order/branch_and_cut/flow.hpp"

namespace lootpath::order::proof {
namespace {

class ParitySearch {
public:
    explicit ParitySearch(CutSearch& search)
        : search_(search),
          inside_(search.links_at.size()),
          flow_(search.model.network.node_count(), search.budget) {}

    void run() {
        for (const Var var : search_.point.links) {
            const Link& link = search_.link(var);
            if (!link.doubled && !is_whole(search_.point[var]))
                flow_.join(link.from, link.to, doubt(var), doubt(var));
        }
        std::vector<char> is_done(inside_.size());
        for (Node node = 0; node < std::ssize(inside_); ++node) {
            // On a tour, a logical cut says the same.
            if (search_.model.shape == Shape::walk) try_set({node});
            if (is_done[node] != 0) continue;
            // With no source, the search comes back with all that is joined to the node.
            flow_.draw(node, 1);
            const std::vector<Node> part = flow_.sink_side();
            for (const Node member : part) is_done[member] = 1;
            if (part.size() > 1 && !try_set(part)) split(part);
        }
    }

private:
    double doubt(Var var) const { return std::min(search_.point[var], 1 - search_.point[var]); }

    void split(const std::vector<Node>& part) {
        std::vector<Node> partner(inside_.size(), part.front());
        for (std::size_t at = 1; at < part.size(); ++at) {
            const Node node = part[at];
            const Node source = partner[node];
            flow_.set_source(source, true);
            if (!flow_.draw(node, 1 - least_breach)) {
                if (flow_.sink_side().size() > 1) try_set(flow_.sink_side());
                for (const Node member : flow_.sink_side()) {
                    if (partner[member] == source) partner[member] = node;
                }
            }
            flow_.set_source(source, false);
            flow_.clear_flow();
        }
    }

    std::vector<Var> border_of(const std::vector<Node>& set) {
        search_.budget.charge(30 * std::ssize(set));
        std::vector<Var> border;
        for (const Node node : set) inside_[node] = 1;
        for (const Node node : set) {
            for (const Var var : search_.links_at[node]) {
                const Link& link = search_.link(var);
                if (!link.doubled && inside_[link.from] != inside_[link.to]) border.push_back(var);
            }
        }
        for (const Node node : set) inside_[node] = 0;
        return border;
    }

    bool try_set(const std::vector<Node>& set) {
        const std::vector<Var> border = border_of(set);
        if (border.empty()) return false;
        const auto is_near_one = [&](Var var) { return search_.point[var] > 0.5; };
        Var turned = no_var;
        if (std::ranges::count_if(border, is_near_one) % 2 == 0) {
            turned = *std::ranges::max_element(border, {}, [&](Var var) { return doubt(var); });
        }
        double slack = 0;
        for (const Var var : border) slack += var == turned ? 1 - doubt(var) : doubt(var);
        if (slack > 1 - least_breach) return false;
        Constraint cut{.set = set, .counts_doubled = false};
        for (const Var var : border) {
            if (is_near_one(var) != (var == turned)) cut.terms.push_back({var, -2});
        }
        cut.least = 1 - std::ssize(cut.terms);
        // On a tour, a connectivity cut is stronger than one with a single tooth.
        return (search_.model.shape == Shape::walk || cut.terms.size() > 1) && search_.propose(std::move(cut));
    }

    CutSearch& search_;
    std::vector<char> inside_;
    FlowGraph flow_;
};

}  // namespace

void find_parity_cuts(CutSearch& search) { ParitySearch(search).run(); }

}  // namespace lootpath::order::proof
